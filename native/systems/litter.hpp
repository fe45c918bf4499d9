// Emitters do not give birth themselves. They order litters, and all the litters of one emission are
// then born together, in full vectors.
#pragma once

#include "systems/kind.hpp"

namespace sparkfield {

struct Litter {
  Vec3 origin{};      // Where the emitter was at the first birth.
  Vec3 velocity{};    // The emitter's.
  float early = 0;    // How long before the end of the step the first is born.
  float spacing = 0;  // Seconds between births.
  float phase = 0;    // Of the emitter's life.
  std::uint32_t count = 0;
  std::uint32_t play = 0;
  std::uint32_t serial = 0;  // The emitter's.
  std::uint32_t color = white;
  std::uint32_t generation = 0;  // The children's.
};

// The litters that one effect's emitters have ordered, by source.
class Orders {
 public:
  void reset(std::size_t sources, std::uint32_t capacity) {
    queues_.resize(sources);
    capacity_ = capacity;
  }

  // What no world could hold is counted as dropped at once, so orders take bounded time and memory.
  void place(const Source& source, Litter litter, float births);

  std::vector<Litter>& queue(const Source& source) { return queues_[source.queue]; }
  bool take_news() { return std::exchange(has_news_, false); }
  double take_dropped() { return std::exchange(dropped_, 0); }
  bool take_out_of_memory() { return std::exchange(out_of_memory_, false); }

 private:
  std::vector<std::vector<Litter>> queues_;
  std::uint32_t capacity_ = 0;
  double dropped_ = 0;
  bool has_news_ = false;
  bool out_of_memory_ = false;
};

}  // namespace sparkfield
