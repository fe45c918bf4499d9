#include "ecs/manager.hpp"

namespace sparkfield {

std::optional<Component> Manager::define_tag() {
  if (arranging_ || defined_ == max_components) return std::nullopt;
  const auto tag = static_cast<Component>(defined_++);
  addable_.insert(tag);
  return tag;
}

std::optional<Component> Manager::define_component() {
  const auto component = define_tag();
  if (component) with_data_.insert(*component);
  return component;
}

std::optional<Component> Manager::define_derived(ComponentSet with, ComponentSet without) {
  if (arranging_ || count_ != 0 || defined_ == max_components) return std::nullopt;
  ComponentSet named = with;
  named |= without;
  for (const Component component : named) {
    if (component >= defined_) return std::nullopt;
  }
  derived_.push_back({static_cast<Component>(defined_++), with, without});
  return derived_.back().tag;
}

bool Manager::add(ComponentSet components, std::uint32_t count, std::uint32_t kind, Order order) {
  if (arranging_ || count > capacity - count_) return false;
  if (components.empty() || !addable_.contains_all(components)) return false;
  if (count == 0) return true;

  for (const Derived& rule : derived_) {
    if (components.contains_all(rule.with) && (components & rule.without).empty()) {
      components.insert(rule.tag);
    }
  }
  append({components, kind, static_cast<Index>(count), order}, runs_, starts_, lengths_);
  count_ += count;
  return true;
}

void Manager::append(const Run& run, std::vector<Entry>& runs, std::vector<Index>& starts, Lengths& lengths) {
  const Entry* const last = runs.empty() ? nullptr : &runs.back();
  if (last != nullptr && !last->vacated && same_kind(*last, run)) {
    runs.back().length += run.length;
    for (const Component component : run.components) lengths[component] += run.length;
    return;
  }
  Entry entry{run};
  if (last != nullptr) {
    entry.first = last->first + last->length;
    entry.starts = static_cast<std::uint32_t>(last->starts + last->components.size());
  }
  runs.push_back(entry);
  // `starts` only grows, and what lies past the last run's is spare.
  if (starts.size() < entry.starts + max_components) starts.resize(2 * entry.starts + max_components);
  Index* start = &starts[entry.starts];
  for (const Component component : run.components) {
    *start++ = lengths[component];
    lengths[component] += run.length;
  }
}

std::optional<std::size_t> Manager::find_run(Component component, std::uint32_t index) const {
  if (arranging_ || index >= count(component)) return std::nullopt;

  runs_of_.resize(defined_);
  if (runs_indexed_ == 0) {
    for (auto& runs : runs_of_) runs.clear();
  }
  for (; runs_indexed_ < runs_.size(); ++runs_indexed_) {
    for (const Component member : runs_[runs_indexed_].components) {
      runs_of_[member].push_back(static_cast<Index>(runs_indexed_));
    }
  }
  const auto& runs = runs_of_[component];
  const auto starts_by = [&](Index run) { return start(run, component) <= index; };
  return *(std::partition_point(runs.begin(), runs.end(), starts_by) - 1);
}

std::optional<Index> Manager::component(Component component, std::uint32_t index, Component sibling) const {
  const auto run = find_run(component, index);
  if (!run || sibling >= defined_ || !runs_[*run].components.contains(sibling)) return std::nullopt;
  return static_cast<Index>(start(*run, sibling) + index - start(*run, component));
}

bool Manager::remove(Component component, std::uint32_t index) {
  const auto run = find_run(component, index);
  if (run) remove_in_run(*run, index - start(*run, component));
  return run.has_value();
}

void Manager::vacate(std::size_t run) {
  runs_[run].vacated = true;
  runs_[run].marked = runs_[run].length;
}

}  // namespace sparkfield
