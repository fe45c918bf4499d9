// What a field may hold.
#pragma once

#include <cstdint>

#include "base/limits.hpp"

namespace sparkfield {

struct Rule {
  float min;
  float max;
  bool over_life = true;  // False for what is drawn once, before the particle has a life.
  bool color = false;
  bool along_trail = false;  // The same for all particles, with curves that run from head to tail.
  bool direction = false;    // A vector of which a file may not give all zeros.
};

struct TextRule {
  enum class Kind : std::uint8_t { plain, name, particle_name };
  std::size_t min;  // Characters.
  std::size_t max;
  Kind kind = Kind::plain;
};

namespace rule {
inline constexpr Rule any{-limits::magnitude, limits::magnitude};
inline constexpr Rule any_at_birth{-limits::magnitude, limits::magnitude, false};
inline constexpr Rule direction{.min = -limits::magnitude, .max = limits::magnitude, .direction = true};
inline constexpr Rule size{0, limits::magnitude};
inline constexpr Rule share{0, 1};
inline constexpr Rule births{0, limits::births};
inline constexpr Rule half_turn{0, 180};
inline constexpr Rule delay{0, limits::magnitude, false};
inline constexpr Rule duration{limits::shortest_time, limits::magnitude, false};
inline constexpr Rule color{0, 1, true, true};
inline constexpr Rule variable{-limits::births, limits::births, false};
inline constexpr Rule param{-limits::births, limits::births};

constexpr Rule along_trail(Rule rule) {
  rule.along_trail = true;
  return rule;
}

inline constexpr TextRule name{1, limits::name_length, TextRule::Kind::name};
inline constexpr TextRule particle_name{1, limits::name_length, TextRule::Kind::particle_name};
inline constexpr TextRule formula{1, limits::formula_length};
}  // namespace rule

}  // namespace sparkfield
