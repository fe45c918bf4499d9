// Emitters do not give birth themselves. They enqueue requests, and all the requests of one source are
// then born together, in full vectors.
#pragma once

#include "compiled/births.hpp"
#include "runtime/tile.hpp"

namespace sparkfield {

// Some bursts of one size at an even spacing. A stream's bursts have one particle each.
struct SpawnRequest {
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

// How far the births of some requests have got.
struct SpawnCursor {
  std::size_t request = 0;
  std::uint32_t born = 0;
};

// The requests of one effect's emitters. It is empty between calls.
class SpawnQueue {
 public:
  struct OfSource {
    List<SpawnRequest> requests;
    List<float> heritage;  // For each request, the values of `Source::inherited`.
  };

  SpawnQueue(std::size_t sources, std::uint32_t capacity) : by_source_(sources), capacity_(capacity) {}

  // Asks for `births` particles, and gives the place for their heritage. What no world could hold is
  // counted as dropped at once, so requests take bounded time and memory. Null if none are left.
  float* enqueue(const Source& source, SpawnRequest request, float births);
  // Removes the first ones.
  void dequeue(const Source& source, std::size_t count);

  OfSource& of(const Source& source) { return by_source_[source.queue]; }
  std::uint32_t capacity() const { return capacity_; }
  bool take_news() { return std::exchange(has_news_, false); }
  double take_dropped() { return std::exchange(dropped_, 0); }
  bool take_out_of_memory() { return std::exchange(out_of_memory_, false); }

 private:
  List<OfSource> by_source_;
  std::uint32_t capacity_;
  double dropped_ = 0;
  bool has_news_ = false;
  bool out_of_memory_ = false;
};

// Tells a tile of the newborn of `tile.source` whose they are, and when, from the next births of some
// requests.
void deal_births(const Tile& tile, std::span<const SpawnRequest> requests, const float* heritage,
                 SpawnCursor& cursor);

}  // namespace sparkfield
