#include "runtime/plays/play_clocks.hpp"

#include <cmath>

namespace sparkfield {

void PlayClocks::set_rate(std::size_t slot, float rate) {
  clocks_[slot].rate = rate;
  keep_world_time_ &= rate == 1;
}

void PlayClocks::rewind(std::size_t slot, double world_time, PlayTable& table) {
  clocks_[slot].lost = world_time - clocks_[slot].began;
  keep_world_time_ = false;
  table.set(field::rate, slot, 1);
  publish_lost(slot, table);
}

void PlayClocks::start_apart(std::size_t slot, PlayTable& table) {
  clocks_[slot].lost = std::exchange(clocks_[slot].began, 0);
  keep_world_time_ = false;
  publish_lost(slot, table);
}

void PlayClocks::publish_lost(std::size_t slot, PlayTable& table) const {
  const double lost = clocks_[slot].lost;
  const double epoch = std::floor(lost / 64) * 64;
  table.set(field::lost_epoch, slot, std::array{static_cast<float>(epoch), static_cast<float>(lost - epoch)});
}

void PlayClocks::wind(std::span<const std::uint16_t> slots, float dt, PlayTable& table) {
  if (keep_world_time_ || slots.empty()) return;
  are_in_step_ = keep_world_time_ = true;
  for (const std::size_t slot : slots) {
    OwnClock& clock = clocks_[slot];
    table.set(field::rate, slot, clock.rate);
    clock.lost += dt - dt * clock.rate;
    publish_lost(slot, table);
    are_in_step_ &= clock.rate == 1;
    keep_world_time_ &= clock.lost == 0 && clock.rate == 1;
  }
  if (are_in_step_) table.agree(field::rate, slots[0]);
  if (!keep_world_time_) return;
  for (const std::size_t lost : {field::lost_epoch, field::lost_in_epoch}) table.agree(lost, slots[0]);
}

void PlayClocks::publish(std::size_t slot, double world_time, PlayTable& table) const {
  table.set(field::old_time, slot, table.get(field::time, slot));
  table.set(field::time_remainder + 1, slot, table.get(field::time_remainder, slot));
  const double time = world_time - clocks_[slot].began - clocks_[slot].lost;
  table.set(field::time, slot, static_cast<float>(time));
  table.set(field::time_remainder, slot, static_cast<float>(time - static_cast<float>(time)));
}

void PlayClocks::for_each_stretch(const Tile& tile, const Step& step,
                                  FunctionRef<void(const Tile&, const Step&)> f) const {
  if (keep_world_time_) return f(tile, step);
  const Word* const slot = tile.play_slots();
  for (std::uint32_t first = 0, end = 0; first < tile.rows.count; first = end) {
    const double lost = clocks_[slot[first]].lost;
    const float rate = tile.plays.get(field::rate, slot[first]);
    while (end < tile.rows.count && clocks_[slot[end]].lost == lost &&
           tile.plays.get(field::rate, slot[end]) == rate)
      ++end;
    f(tile.slice(first, end - first), {step.time - lost, step.dt * rate});
  }
}

}  // namespace sparkfield
