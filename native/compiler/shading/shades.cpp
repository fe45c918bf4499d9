// Applies the look's shades, each of which is a file of effect/shades.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

class ShadedPixel final : public Pixel {
 public:
  ShadedPixel(ShaderBuilder& s, const Corner& corner) : s_(s), corner_(corner) {}

  Number operator()(const Value& value) override { return here(value, Term::Type::number)[0]; }
  Color color_of(const Value& value) override { return here(value, Term::Type::color).parts; }
  Number operator()(float number) override { return s_.number(number); }
  Number3 in_target(const Number3& srgb) const override { return shading::in_target(srgb); }

 private:
  Term here(const Value& value, Term::Type type) {
    Term term = s_.record_in_kind(value, type);
    for (std::size_t c = 0; c < term.size(); ++c) term.parts[c] = at_pixel(s_, corner_, term.parts[c]);
    return term;
  }

  ShaderBuilder& s_;
  const Corner& corner_;
};

}  // namespace

Paint apply_shades(ShaderBuilder& s, const Corner& corner, const Paint& paint) {
  ShadedPixel pixel(s, corner);
  pixel.point = corner.point;
  pixel.color = paint.color;
  pixel.cover = paint.cover;
  pixel.heat = paint.heat;
  std::apply([&](const auto&... shade) { (..., shade.apply(pixel)); }, s.look.shades);
  return {pixel.color, pixel.cover, pixel.heat};
}

}  // namespace sparkfield::shading
