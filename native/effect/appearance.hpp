// A size or a colour is a product of factors, and each is worked out where it is cheapest: a curve
// that is the same for all is baked for the shader, a draw is made once at birth and stored, and
// only the rest is evaluated every frame.
#pragma once

#include <span>

#include "effect/curves.hpp"
#include "effect/evaluate.hpp"

namespace sparkfield {

enum When : std::uint8_t { baked = 1, at_birth = 2, each_frame = 4, always = 7 };

class Appearance {
 public:
  Appearance() = default;
  // The values are checked, and outlive this.
  Appearance(const Value& size, const Value& color, const Value& opacity);

  // `when` is a set of When bits.
  bool has_size(std::uint8_t when) const { return (size_when_ & when) != 0; }
  bool has_color(std::uint8_t when) const { return (color_when_ & when) != 0; }
  bool draws_after_birth() const { return draws_after_birth_; }

  // The product of `base` and the chosen factors.
  Lanes size(std::uint8_t when, const Subjects& subjects, Lanes base) const;
  // Likewise, as RGBA bytes. `base` may be null, for white, or `out`.
  void color(std::uint8_t when, const Subjects& subjects, const Word* base, Word* out) const;
  void bake(Curves& curves) const;

 private:
  enum class Role : std::uint8_t { size, color, opacity };
  struct Factor {
    const Value* value;
    Role role;
    When when;
  };

  void split(const Value& value, Role role);
  Lanes channel(std::uint8_t when, const Subjects& subjects, std::size_t channel, Lanes base) const;

  std::vector<Factor> factors_;
  std::uint8_t size_when_ = 0;
  std::uint8_t color_when_ = 0;
  bool draws_after_birth_ = false;
};

inline constexpr std::uint32_t white = 0xffffffff;
inline constexpr std::uint32_t opaque = 0xff000000;
std::uint32_t pack_color(const float* rgba);
std::uint32_t multiply_colors(std::uint32_t a, std::uint32_t b);

}  // namespace sparkfield
