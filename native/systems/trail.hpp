// A trail is a ring of past positions, sampled at whole multiples of an interval of world time. So
// the clock alone says which slot is the newest, and recording writes one slot.
#pragma once

#include <cmath>

#include "systems/tile.hpp"

namespace sparkfield {

class TrailRing {
 public:
  TrailRing(const Trail& trail, double time)
      : samples(trail.points - 1), interval(trail.duration / static_cast<float>(samples - 1)) {
    const double ticks = std::floor(time / interval);
    newest_ = static_cast<std::uint32_t>(ticks - std::floor(ticks / samples) * samples);
    newest_age_ = static_cast<float>(time - ticks * interval);
  }

  // Samples are numbered from the newest.
  float age(std::uint32_t sample) const { return newest_age_ + interval * static_cast<float>(sample); }
  Component component(std::uint32_t sample) const {
    return static_cast<Component>(component::trail + slot(sample) / component::samples_per_trail);
  }
  std::uint32_t plane(std::uint32_t sample) const { return slot(sample) % component::samples_per_trail * 3; }

  const std::uint32_t samples;
  const float interval;

 private:
  std::uint32_t slot(std::uint32_t sample) const { return (newest_ + samples - sample) % samples; }

  std::uint32_t newest_;
  float newest_age_;
};

}  // namespace sparkfield
