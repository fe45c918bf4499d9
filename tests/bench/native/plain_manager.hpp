// The plainest manager that works: a 16-bit link for each particle and component, and one back.
// It has no kinds, no runs and no checks, so it is the least that the four calls can cost.
#pragma once

#include "ecs/manager.hpp"

namespace sparkfield {

class PlainManager {
 public:
  PlainManager() {
    for (std::uint32_t particle = Manager::capacity; particle-- != 0;) unused_.push_back(particle);
  }

  Component define_component() {
    has_data_[defined_] = true;
    return define_tag();
  }
  Component define_tag() { return defined_++; }

  void add(ComponentSet components, std::uint32_t count) {
    for (; count != 0; --count) {
      const Index particle = unused_.back();
      unused_.pop_back();
      links_[particle].fill(none);
      for (const Component c : components) {
        links_[particle][c] = counts_[c];
        owners_[c][counts_[c]++] = particle;
      }
    }
  }

  std::uint32_t count(Component c) const { return counts_[c]; }

  std::optional<Index> component(Component c, std::uint32_t index, Component sibling) const {
    const Index link = links_[owners_[c][index]][sibling];
    return link != none ? std::optional(link) : std::nullopt;
  }

  // Once for a particle.
  void remove(Component c, std::uint32_t index) { marked_.push_back(owners_[c][index]); }

  // Fills each hole with its array's last entry.
  std::size_t arrange(std::span<Remap> table, ArrangeState& state) {
    std::size_t written = 0;
    for (; !marked_.empty() && written + defined_ <= table.size(); marked_.pop_back()) {
      const Index particle = marked_.back();
      for (Component c = 0; c < defined_; ++c) {
        const Index hole = links_[particle][c];
        if (hole == none) continue;
        const Index last = --counts_[c];
        if (hole == last) continue;
        const Index moved = owners_[c][hole] = owners_[c][last];
        links_[moved][c] = hole;
        if (has_data_[c]) table[written++] = {Remap::Type::move, c, last, hole, 1};
      }
      unused_.push_back(particle);
    }
    state.done = marked_.empty();
    return written;
  }

 private:
  static constexpr std::size_t most_components = 4;
  static constexpr Index none = 0xffff;

  std::array<std::array<Index, most_components>, Manager::capacity> links_{};
  std::array<std::array<Index, Manager::capacity>, most_components> owners_{};
  std::array<Index, most_components> counts_{};
  std::array<bool, most_components> has_data_{};
  Component defined_ = 0;
  std::vector<Index> unused_;
  std::vector<Index> marked_;
};

}  // namespace sparkfield
