#include "compiler/shading/maths.hpp"

namespace sparkfield::shading {
namespace {

template <class F>
Number3 each_axis(const Number3& a, F f) {
  return {f(a.x), f(a.y), f(a.z)};
}

}  // namespace

Number fract(Number x) { return x - floor(x); }

Number smoothstep(Number low, Number high, Number x) {
  const Number t = clamp((x - low) * (1 / (high - low)), 0, 1);
  return t * t * (3 - 2 * t);
}

Number wrap_whole(Number whole, Number period) {
  return whole - period * floor((whole + 0.5F) * (1 / period));
}
Number power(Number base, Number exponent) { return exp2(exponent * log2(base)); }

Number3 splat(Number x) { return {x, x, x}; }
Number3 operator*(const Number3& a, const Number3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
Number3 min(const Number3& a, Number most) { return {min(a.x, most), min(a.y, most), min(a.z, most)}; }
Number3 unit(const Number3& a) { return a * (1 / max(length(a), 1e-12F)); }
Number peak(const Number3& a) { return max(a.x, max(a.y, a.z)); }

Number3 rgb_of(const Color& color) { return {color[0], color[1], color[2]}; }
Color color_of(const Number3& rgb, Number alpha) { return {rgb.x, rgb.y, rgb.z, alpha}; }
Color operator*(const Color& a, const Color& b) { return color_of(rgb_of(a) * rgb_of(b), a[3] * b[3]); }
Color mix(const Color& a, const Color& b, Number t) {
  return color_of(mix(rgb_of(a), rgb_of(b), t), mix(a[3], b[3], t));
}

Number3 to_linear(const Number3& srgb) {
  return each_axis(srgb, [](Number c) {
    return select(c < 0.04045F, c * (1 / 12.92F), power((c + 0.055F) * (1 / 1.055F), 2.4F));
  });
}

Number3 to_srgb(const Number3& light) {
  return each_axis(light, [](Number c) {
    return select(c < 0.0031308F, c * 12.92F, 1.055F * power(c, 1 / 2.4F) - 0.055F);
  });
}

Number noise(Number2 point, std::optional<Number> period) {
  const Number2 cell{floor(point.x), floor(point.y)};
  const auto along = [&](Bits row) {
    const auto at = [&](float step) {
      return program::hash_cell(round_to_int(period ? wrap_whole(cell.x + step, *period) : cell.x + step),
                                row);
    };
    const Number first = at(0);
    return mix(first, at(1), smoothstep(0, 1, point.x - cell.x));
  };
  const Number below = along(round_to_int(cell.y));
  return mix(below, along(round_to_int(cell.y) + 1U), smoothstep(0, 1, point.y - cell.y));
}

}  // namespace sparkfield::shading
