#include "runtime/spawn/emitters.hpp"

#include <cmath>

#include "math/random.hpp"

namespace sparkfield {
namespace {

// More bursts than this from one emitter in one step are not walked one by one: as many as their chance
// gives are spread evenly over the same time.
constexpr float most_bursts_walked = 64;

// Holds the addresses of the planes that one source needs of a tile.
class Emitter {
 public:
  Emitter(const Tile& tile, std::size_t index, SpawnQueue& queue)
      : source_(tile.kind.sources[index]),
        queue_(queue),
        play_(words(tile.rows.plane(component::play))),
        key_(words(tile.rows.plane(component::key))),
        generation_(words(tile.rows.plane(component::generation))),
        size_(tile.plane(work::burst_size)),
        chance_(tile.plane(work::burst_chance)) {
    for (std::size_t k = 0; k < source_.inherited.size(); ++k)
      heritage_[k] = tile.plane(source_.heritage[source_.inherited[k]]);
  }

  void stream(std::uint32_t i, float births, std::uint32_t first_number, float early, float spacing) const {
    enqueue(i,
            {.early = early,
             .spacing = spacing,
             .key = stream_key<std::uint32_t>(key_[i], source_.salt, first_number)},
            births);
  }

  // `times` bursts. `density` thins them.
  void bursts(std::uint32_t i, float times, std::uint32_t first_number, float early, float spacing,
              float density) const {
    if (size_[i] < 1 || chance_[i] <= 0) return;
    const bool is_walked = times <= most_bursts_walked;
    const auto turns = is_walked ? static_cast<std::uint32_t>(times) : 1;
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
      const std::uint32_t key = burst_key<std::uint32_t>(key_[i], source_.salt, first_number + turn);
      const float fired = std::ceil((is_walked ? 1 : times) * chance_[i] - draw(chance_key(key)));
      const float size = density < 1 ? std::floor(size_[i] * density + draw(key ^ source_.salt)) : size_[i];
      if (fired < 1) continue;
      enqueue(i,
              {.burst_size = static_cast<std::uint32_t>(std::min<float>(size, limits::capacity)),
               .early = std::max(0.0F, early - spacing * static_cast<float>(turn)),
               .spacing = is_walked ? 0 : spacing * times / fired,
               .key = key},
              size * fired);
    }
  }

  float usual_size() const { return size_[0]; }

  void enqueue(std::uint32_t i, SpawnRequest request, float births) const {
    if (!source_.descend(generation_ != nullptr ? generation_[i] : 0, request.generation)) return;
    request.play = play_[i];
    Word* const row = words(queue_.enqueue(source_, request, births));
    for (std::size_t k = 0; k < source_.inherited.size() && row != nullptr; ++k)
      row[k] = words(heritage_[k])[i];
  }

 private:
  const Source& source_;
  SpawnQueue& queue_;
  const Word* play_;
  const Word* key_;
  const Word* generation_;
  const float* size_;
  const float* chance_;
  std::array<const float*, 256> heritage_;
};

}  // namespace

bool request_due(const Tile& tile, std::size_t index, SpawnQueue& queue) {
  const Source& source = tile.kind.sources[index];
  const Source::Trigger on = source.trigger;
  if (on == Source::Trigger::population) return true;
  const Slot flags = on == Source::Trigger::death       ? Slot{work::dead}
                     : on == Source::Trigger::collision ? Slot{work::collided}
                                                        : work::timer(index, work::due);
  bool is_any_due = false;
  tile.for_each_flagged(flags, [&](std::uint32_t /*i*/) { is_any_due = true; });
  if (!is_any_due) return true;
  if (on != Source::Trigger::stream && !tile.run(source.size)) return false;

  const Emitter emitter(tile, index, queue);
  const float* const times = tile.plane(work::timer(index, work::times));
  const float* const early = tile.plane(work::timer(index, work::early));
  const float* const spacing = tile.plane(work::timer(index, work::spacing));
  const Word* const number = words(tile.plane(work::timer(index, work::first_number)));
  const Word* const slots = tile.play_slots();
  tile.for_each_flagged(flags, [&](std::uint32_t i) {
    const float density = source.is_thinned ? tile.plays.density(source.target, slots[i]) : 1;
    if (on == Source::Trigger::stream) emitter.stream(i, times[i], number[i], early[i], spacing[i]);
    if (on == Source::Trigger::timer) emitter.bursts(i, times[i], number[i], early[i], spacing[i], density);
    if (on == Source::Trigger::death) emitter.bursts(i, 1, 0, early[i], 0, density);
    if (on == Source::Trigger::collision) emitter.bursts(i, 1, number[i], 0, 0, density);
  });
  return true;
}

void request_refill(const Tile& tile, std::uint32_t i, std::size_t index, float count, std::uint32_t number,
                    SpawnQueue& queue) {
  // The step is over, so it has no path to spread them along.
  for (Slot plane = work::travel; plane < work::timers; ++plane) tile.plane(plane)[i] = 0;
  const std::uint32_t key = burst_key<std::uint32_t>(words(tile.rows.plane(component::key))[i],
                                                     tile.kind.sources[index].salt, number);
  Emitter(tile, index, queue)
      .enqueue(
          i, {.burst_size = static_cast<std::uint32_t>(std::min<float>(count, limits::capacity)), .key = key},
          count);
}

bool request_now(const Tile& tile, std::size_t index, std::optional<float> count, SpawnQueue& queue) {
  const Source& source = tile.kind.sources[index];
  const bool is_stream = source.trigger == Source::Trigger::stream;
  if (!is_stream && !count && !tile.run(source.size)) return false;
  // It has taken no step, so it has no path.
  for (Slot plane = work::travel; plane < work::timers; ++plane) *tile.plane(plane) = 0;
  const Emitter emitter(tile, index, queue);
  const float births = std::nearbyint(count.value_or(is_stream ? 1 : emitter.usual_size()));
  const std::uint32_t key = derive_key(*words(tile.rows.plane(component::key)), source.salt);
  emitter.enqueue(
      0, {.burst_size = static_cast<std::uint32_t>(std::min<float>(births, limits::capacity)), .key = key},
      births);
  return true;
}

}  // namespace sparkfield
