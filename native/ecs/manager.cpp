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
  if (arranging_ || count() != 0 || defined_ == max_components) return std::nullopt;
  ComponentSet named = with;
  named |= without;
  for (const Component component : named) {
    if (component >= defined_) return std::nullopt;
  }
  derived_.push_back({static_cast<Component>(defined_++), with, without});
  return derived_.back().tag;
}

bool Manager::add(ComponentSet components, std::uint32_t count, std::uint32_t kind, Order order) {
  if (arranging_ || count > capacity - runs_.count()) return false;
  if (components.empty() || !addable_.contains_all(components)) return false;
  if (count == 0) return true;

  for (const Derived& rule : derived_) {
    if (components.contains_all(rule.with) && (components & rule.without).empty()) {
      components.insert(rule.tag);
    }
  }
  runs_.append({components, kind, static_cast<Index>(count), order});
  marks_.cover(runs_.count());
  return true;
}

bool Manager::link(Component component, std::uint32_t index, Component sibling) const {
  if (arranging_ || index >= count(component) || sibling >= defined_) return false;
  links_.resize(linkable_ = defined_);
  links_[component].extend(runs_, component);
  links_[sibling].extend(runs_, sibling);
  return true;
}

bool Manager::siblings(Component component, Component sibling, std::span<Index> out) const {
  const std::uint32_t length = count(component);
  if (arranging_ || std::max(component, sibling) >= defined_ || out.size() < length) return false;
  link(component, 0, sibling);
  for (std::uint32_t index = 0; index < length; ++index) {
    out[index] = links_[sibling].index_at(links_[component].place_of(index));
  }
  return true;
}

bool Manager::remove(Component component, std::uint32_t index) {
  if (!is_linked(component, index, component) && !link(component, index, component)) return false;
  marks_.set(links_[component].place_of(index));
  return true;
}

std::size_t Manager::bytes() const {
  std::size_t total = runs_.bytes() + chains_.bytes() + marks_.bytes() + tail_.bytes() +
                      derived_.size() * sizeof(Derived) + moves_.size() * sizeof(Move) +
                      routes_.size() * sizeof(Route);
  for (const Links& links : links_) total += sizeof(Links) + links.bytes();
  return total;
}

}  // namespace sparkfield
