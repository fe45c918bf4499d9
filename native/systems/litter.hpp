// Emitters do not give birth themselves. They order litters, and all the litters of one emission are
// then born together, in full vectors.
#pragma once

#include "systems/tile.hpp"

namespace sparkfield {

// Some bursts of one size at an even spacing. A stream's bursts have one particle each.
struct Litter {
  std::uint32_t count = 0;  // Of particles in all.
  std::uint32_t burst_size = 1;
  float early = 0;    // How long before the end of the step the first burst is.
  float spacing = 0;  // In seconds.
  std::uint32_t play = 0;
  std::uint32_t key = 0;  // Of the first particle. The others count on.
  std::uint32_t generation = 0;

  // Spreads fewer particles over the same time, or over the same burst.
  void cut_to(std::uint32_t fewer);
};

// The litters of one source.
struct Queue {
  Queue() = default;
  // A queue is empty between calls, so a snapshot has no use for the room that it has grown.
  Queue(const Queue& /*other*/) {}
  Queue& operator=(const Queue&) = delete;

  List<Litter> litters;
  List<float> heritage;  // For each litter, the values of `Source::inherited`.
};

// How far the births of a queue have got.
struct LitterCursor {
  std::size_t litter = 0;
  std::uint32_t born = 0;
};

// The litters that one effect's emitters have ordered.
class Orders {
 public:
  void reset(std::size_t sources, std::uint32_t capacity) {
    queues_.resize(sources);
    capacity_ = capacity;
  }

  // Orders `births` particles, and gives the place for their heritage. What no world could hold is
  // counted as dropped at once, so orders take bounded time and memory. Null if none are left.
  float* place(const Source& source, Litter litter, float births);

  Queue& queue(const Source& source) { return queues_[source.queue]; }
  bool has_news() const { return has_news_; }
  bool take_news() { return std::exchange(has_news_, false); }
  double take_dropped() { return std::exchange(dropped_, 0); }
  bool take_out_of_memory() { return std::exchange(out_of_memory_, false); }

 private:
  List<Queue> queues_;
  std::uint32_t capacity_ = 0;
  double dropped_ = 0;
  bool has_news_ = false;
  bool out_of_memory_ = false;
};

// Fills in what a tile that was just added has from the next births of its source's queue.
void unfold(const Tile& tile, const Queue& queue, LitterCursor& cursor);

}  // namespace sparkfield
