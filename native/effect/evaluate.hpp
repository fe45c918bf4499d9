// Works out a checked Value for a tile of particles, four at a time. Results that vary are left in
// scratch planes, so callers hold a Scratch.
#pragma once

#include "effect/play_table.hpp"
#include "math/random.hpp"

namespace sparkfield {

// What a value can know of the particles it is worked out for.
struct Subjects {
  std::size_t count = 0;
  Lanes age{};  // The phase is age / life, held within 0 and 1.
  Lanes life = 1;
  const Word* serial = nullptr;
  const Word* play = nullptr;
  const PlayTable* plays = nullptr;
  std::uint32_t seed = 0;

  Lanes of_play(std::size_t field) const { return plays->gather(field, play, count); }
  Lanes3 vector_of_play(std::size_t field) const;
  Frame frame(std::size_t first_field = field::frame) const;
  Lanes phase() const;
  // A number in [0, 1) for each particle, always the same for one salt.
  Lanes roll(std::uint32_t salt) const;
};

// Salts of draws that belong to no field. `check` numbers the fields' own from `first_free` on.
namespace salt {
inline constexpr std::uint32_t shape = 0;  // Takes 16.
inline constexpr std::uint32_t spread = 16;
inline constexpr std::uint32_t look = 18;
inline constexpr std::uint32_t user = 19;
inline constexpr std::uint32_t stream = 32;  // One for each emission.
inline constexpr std::uint32_t burst = 64;   // Two for each emission.
inline constexpr std::uint32_t first_free = 128;
}  // namespace salt

// Leaves out the value's factor.
Lanes evaluate_own(const Value& value, const Subjects& subjects, std::size_t channel = 0);
Lanes evaluate_with_factor(const Value& value, const Subjects& subjects, std::size_t channel);

inline Lanes evaluate(const Value& value, const Subjects& subjects, std::size_t channel = 0) {
  if (value.form == Value::Form::constant && value.factor.empty()) return value.constant[channel];
  return evaluate_with_factor(value, subjects, channel);
}

Lanes3 evaluate(const Vector& vector, const Subjects& subjects);

}  // namespace sparkfield
