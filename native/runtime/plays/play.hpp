#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/limits.hpp"
#include "runtime/environment.hpp"

namespace sparkfield {

// Names a play, and never a later one that takes its place. 0 names none. It fits in a double.
// From the top, it holds a serial number, the place of the play's effect, and the play's slot.
using PlayId = std::uint64_t;
inline constexpr std::uint32_t most_play_serials = (1U << 27U) - 1;
inline PlayId play_id(std::uint32_t serial, std::size_t effect, std::size_t slot) {
  return (PlayId{serial} * limits::effects + effect) << 16U | slot;
}
inline std::size_t effect_of(PlayId id) { return (id >> 16U) % limits::effects; }
inline std::size_t slot_of(PlayId id) { return id & 0xffffU; }

// Numbers as a caller gave them, so that they read back the same. Programs get them as floats.
template <std::size_t N>
struct Exact : std::array<double, N> {
  Exact() : std::array<double, N>{} {}
  template <class... Numbers>
  requires(sizeof...(Numbers) == N) Exact(Numbers... numbers)
      : std::array<double, N>{static_cast<double>(numbers)...} {}
  Exact(const std::array<float, N>& floats) {  // NOLINT(google-explicit-constructor): it loses nothing.
    for (std::size_t k = 0; k < N; ++k) (*this)[k] = floats[k];
  }

  std::array<float, N> rounded() const {
    std::array<float, N> floats;
    for (std::size_t k = 0; k < N; ++k) floats[k] = static_cast<float>((*this)[k]);
    return floats;
  }
};

// What a play was last told, in the space of its parent if it has one. Doubles throughout, so that a host can
// view it as one array.
struct PlaySettings {
  Exact<3> position{};
  Exact<4> turn{};  // Three angles in degrees, or a quaternion.
  double is_quaternion = 0;
  double scale = 1;
  double time_scale = 1;
  double is_paused = 0;
  double is_hidden = 0;
  double is_stopped = 0;
  // In a host's scene. With NaN, it has those of the whole world.
  double layers = std::numeric_limits<double>::quiet_NaN();
  double render_order = std::numeric_limits<double>::quiet_NaN();

  double opacity = 1;
  // While it fades out: the share of that which is left, and how much goes in a second.
  double unfaded = 1;
  double fade_rate = 0;

  Lod lod{-1, -1};  // While it is not valid, it has the world's.
  double is_asleep = 0;

  bool is_unseen() const { return is_hidden != 0 || is_asleep != 0; }
  float rate() const { return is_paused != 0 || is_asleep != 0 ? 0 : static_cast<float>(time_scale); }
};

struct Play {
  PlayId id = 0;
  PlaySettings settings{};
  // Rises when it changes in a way that the last look at its particles cannot have foreseen.
  std::uint32_t revision = 0;
  std::uint32_t refills = 0;  // Of its populations.
  std::uint32_t dead_trails = 0;
  std::uint32_t key = 0;      // Of its start particle.
  bool is_kept_open = false;  // It was sought while paused, and may be sought back from its end.
  bool is_cleared = false;
  bool is_finished = false;
  std::optional<std::uint32_t> seed{};  // If it has its own,
  std::uint32_t roots = 0;              // and how many keys that has given.
  // While the budget of a full world is shared out.
  double demand = 0;
  std::uint32_t share = 0;

  // Whether its particles of a kind have been counted off, and at most wait to be swept from their pool.
  bool has_ended(bool is_kind_endless) const {
    return is_cleared || (settings.is_stopped != 0 && is_kind_endless);
  }
};

}  // namespace sparkfield
