// Where each play's particles lie in a set, so that a call on one play need not walk through the others.
#pragma once

#include "base/function_ref.hpp"
#include "ecs/particle_set.hpp"

namespace sparkfield {

class PlayIndex {
 public:
  // For when particles have moved. Those that are only added need no call.
  void reset() {
    stretches_.clear();
    lists_.clear();
    covered_.clear();
  }
  // In the set's order. False when memory has run out.
  bool for_each_stretch(ParticleSet& set, std::size_t slot, FunctionRef<void(const Rows&)> f);

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Stretch {
    std::uint32_t store;
    std::uint16_t offset, count;
    std::uint32_t next;
  };
  struct Ends {
    std::uint32_t first = none, last = none;
  };

  bool cover(ParticleSet& set);

  List<Stretch> stretches_;
  List<Ends> lists_;             // By slot.
  List<std::uint32_t> covered_;  // By store: how many of its first particles are listed.
};

}  // namespace sparkfield
