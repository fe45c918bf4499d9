// A manager beside a plain model of it. Each array holds its particles' ids, so that any wrong move,
// length or link shows as a wrong id.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "ecs/manager.hpp"

namespace sparkfield {

class ManagerModel {
 public:
  // Four components with data, two tags, and two derived tags, of which the second builds on the first.
  enum : Component { a, b, c, d, tag, other_tag, a_not_b, tagged_a_not_b, component_count };
  static constexpr Component data_count = 4;
  static constexpr Component addable_count = 6;

  struct Work {
    std::size_t remaps = 0;
    std::size_t values_moved = 0;
  };

  ManagerModel() {
    for (int i = 0; i < data_count; ++i) manager.define_component();
    manager.define_tag();
    manager.define_tag();
    manager.define_derived({a}, {b});
    manager.define_derived({a_not_b, tag}, {});
  }

  bool add(ComponentSet components, std::uint32_t count = 1, std::uint32_t kind = 0,
           Order order = Order::any) {
    const bool fits = live_ + count <= Manager::capacity;
    EXPECT_EQ(manager.add(components, count, kind, order), fits);
    if (!fits) return false;

    if (components.contains(a) && !components.contains(b)) components.insert(a_not_b);
    if (components.contains(a_not_b) && components.contains(tag)) components.insert(tagged_a_not_b);
    live_ += count;
    for (const Component member : components) counts_[member] += count;
    for (; count > 0; --count) {
      for (const Component member : components) {
        if (member < data_count) arrays[member].push_back(particles_.size());
      }
      particles_.push_back({components, kind, order});
    }
    return true;
  }

  void remove(Component component, std::uint32_t index) {
    for (Component data = 0; data < data_count; ++data) {
      const auto at = manager.component(component, index, data);
      if (!at) continue;
      EXPECT_TRUE(manager.remove(component, index));
      mark(arrays[data].at(*at));
      return;
    }
    remove_bare(component, index);
  }

  // Removes a whole run that has data. One of tags alone is left as it is.
  void remove_run(std::size_t run) {
    const Component first = *manager.run(run).components;
    if (first >= data_count) return;
    for (Index i = 0; i < manager.run(run).length; ++i) {
      mark(arrays[first].at(manager.start(run, first) + i));
      manager.remove_in_run(run, i);
    }
  }

  // Runs a whole arrange, calling `between` while it is unfinished.
  template <typename Between>
  Work arrange(std::size_t table_size, Between between) {
    Work work;
    std::vector<Remap> table(table_size);
    Remap previous{Remap::Type::resize};
    for (ArrangeState state; !state.done;) {
      const std::size_t written = manager.arrange(table, state);
      EXPECT_FALSE(state.refused);
      EXPECT_TRUE(state.done || written == table_size);
      for (std::size_t i = 0; i < written; ++i) {
        EXPECT_FALSE(continues(std::exchange(previous, table.at(i)), table[i])) << "adjacent moves are one";
        apply(table[i], work);
      }
      if (!state.done) between();
    }
    for (const std::size_t id : marked_) {
      for (const Component member : particles_[id].components) --counts_[member];
    }
    live_ -= marked_.size();
    marked_.clear();
    bare_marks_.clear();
    return work;
  }
  Work arrange(std::size_t table_size = 64) {
    return arrange(table_size, [] {});
  }

  // Holds after an arrange, and after any adds that follow it.
  void check() const {
    ASSERT_EQ(manager.count(), live_);
    for (Component member = 0; member < component_count; ++member) {
      ASSERT_EQ(manager.count(member), counts_[member]) << "component " << int{member};
    }
    for (Component data = 0; data < data_count; ++data) ASSERT_NO_FATAL_FAILURE(check_array(data));
    check_runs();
    check_siblings();
  }

  Manager manager;
  std::vector<std::size_t> arrays[data_count];

 private:
  struct Particle {
    ComponentSet components;
    std::uint32_t kind;
    Order order;
    bool removed = false;
  };

  void mark(std::size_t id) {
    if (!particles_[id].removed) marked_.push_back(id);
    particles_[id].removed = true;
  }

  // Particles of the same tags and no data cannot be told apart, so any one of them stands for it.
  void remove_bare(Component component, std::uint32_t index) {
    const auto place =
        std::pair(manager.component(component, index, tag), manager.component(component, index, other_tag));
    ASSERT_TRUE(manager.remove(component, index));
    if (std::count(bare_marks_.begin(), bare_marks_.end(), place) != 0) return;
    bare_marks_.push_back(place);
    ComponentSet tags;
    if (place.first) tags.insert(tag);
    if (place.second) tags.insert(other_tag);
    const auto twin = std::find_if(particles_.rbegin(), particles_.rend(),
                                   [&](const Particle& p) { return !p.removed && p.components == tags; });
    ASSERT_NE(twin, particles_.rend());
    mark(particles_.rend() - twin - 1);
  }

  static bool continues(const Remap& first, const Remap& next) {
    return first.type == Remap::Type::move && next.type == first.type && next.component == first.component &&
           next.from == first.from + first.count && next.to == first.to + first.count;
  }

  void apply(const Remap& remap, Work& work) {
    ASSERT_LT(remap.component, data_count) << "tags get no remaps";
    auto& array = arrays[remap.component];
    ++work.remaps;
    if (remap.type == Remap::Type::resize) {
      ASSERT_LT(remap.count, array.size()) << "arrays only shrink";
      array.resize(remap.count);
      return;
    }
    ASSERT_GT(remap.count, 0);
    ASSERT_GT(remap.from, remap.to) << "every move goes down";
    ASSERT_LE(std::size_t{remap.from} + remap.count, array.size());
    std::copy(array.begin() + remap.from, array.begin() + remap.from + remap.count, array.begin() + remap.to);
    work.values_moved += remap.count;
  }

  // The right length, no id twice and none that is gone: so it holds exactly the survivors.
  void check_array(Component data) const {
    ASSERT_EQ(arrays[data].size(), counts_[data]);
    std::vector<bool> seen(particles_.size());
    std::map<std::pair<std::uint64_t, std::uint32_t>, std::size_t> latest_of_kind;
    for (std::uint32_t index = 0; index < arrays[data].size(); ++index) {
      const std::size_t id = arrays[data][index];
      const Particle& particle = particles_[id];
      ASSERT_TRUE(!seen[id] && !particle.removed && particle.components.contains(data)) << "id " << id;
      seen[id] = true;
      ASSERT_TRUE(links_hold(data, index, id)) << "id " << id;
      if (particle.order == Order::birth) {
        std::size_t& latest = latest_of_kind[{particle.components.hash(), particle.kind}];
        ASSERT_LE(latest, id) << "birth order is lost";
        latest = id;
      }
    }
  }

  bool links_hold(Component data, std::uint32_t index, std::size_t id) const {
    for (Component sibling = 0; sibling < component_count; ++sibling) {
      const auto at = manager.component(data, index, sibling);
      if (at.has_value() != particles_[id].components.contains(sibling)) return false;
      if (!at) continue;
      if (sibling < data_count ? arrays[sibling].at(*at) != id
                               : manager.component(sibling, *at, data) != index)
        return false;
    }
    return true;
  }

  void check_siblings() const {
    for (Component member = 0; member < component_count; ++member) {
      const auto sibling = static_cast<Component>((member + live_) % component_count);
      std::vector<Index> joined(counts_[member]);
      ASSERT_TRUE(manager.siblings(member, sibling, joined));
      for (std::uint32_t index = 0; index < joined.size(); ++index) {
        if (joined[index] != manager.component(member, index, sibling).value_or(no_index)) FAIL() << index;
      }
    }
  }

  // What a system sees: runs tile every array, hold one kind each, and differ from their neighbours.
  void check_runs() const {
    std::uint32_t next[component_count] = {};
    for (std::size_t r = 0; r < manager.run_count(); ++r) {
      const Run& run = manager.run(r);
      ASSERT_GT(run.length, 0);
      ASSERT_FALSE(r > 0 && alike(run, manager.run(r - 1))) << "neighbours of one kind are merged";
      for (const Component member : run.components) {
        ASSERT_EQ(manager.start(r, member), next[member]);
        for (std::uint32_t i = 0; member < data_count && i < run.length; ++i) {
          if (!alike(run, particles_[arrays[member][next[member] + i]])) FAIL() << "a stranger in run " << r;
        }
        next[member] += run.length;
      }
    }
    ASSERT_TRUE(std::equal(next, next + component_count, counts_));
  }

  static bool alike(const Run& run, const auto& other) {
    return run.components == other.components && run.kind == other.kind && run.order == other.order;
  }

  std::vector<Particle> particles_;  // Every particle ever added; its place here is its id.
  std::vector<std::size_t> marked_;
  std::vector<std::pair<std::optional<Index>, std::optional<Index>>> bare_marks_;
  std::uint32_t counts_[component_count] = {};
  std::size_t live_ = 0;
};

}  // namespace sparkfield
