#include "program/pixels.hpp"

namespace sparkfield::program {
namespace {

NodeId pixel_node(Op op, Type type, const std::array<NodeId, 3>& operands, std::uint32_t detail = 0) {
  return Graph::current().add({op, type, rate::per_pixel, operands, detail});
}

NodeId pair_of(Number2 point) { return pixel_node(Op::pair, Type::pair, {point.x.id, point.y.id}); }

Texel channels_of(Op read, std::uint32_t texture, const std::array<NodeId, 3>& operands) {
  const NodeId texel = pixel_node(read, Type::texel, operands, texture);
  Texel channels;
  for (std::uint32_t c = 0; c < 4; ++c)
    channels[c] = Number::of(pixel_node(Op::channel, Type::number, {texel}, c));
  return channels;
}

}  // namespace

Number2 operator+(Number2 a, Number2 b) { return {a.x + b.x, a.y + b.y}; }
Number2 operator-(Number2 a, Number2 b) { return {a.x - b.x, a.y - b.y}; }
Number2 operator*(Number2 a, Number2 b) { return {a.x * b.x, a.y * b.y}; }
Number2 operator*(Number2 a, Number k) { return {a.x * k, a.y * k}; }
Number dot(Number2 a, Number2 b) { return a.x * b.x + a.y * b.y; }
Number length(Number2 a) { return sqrt(dot(a, a)); }

Number interpolated(Number x) { return (x.rate() & rate::per_vertex) != 0 ? relabel(x, rate::per_pixel) : x; }
Number2 interpolated(Number2 point) { return {interpolated(point.x), interpolated(point.y)}; }
Number3 interpolated(const Number3& v) { return {interpolated(v.x), interpolated(v.y), interpolated(v.z)}; }

Number held_constant(Number x) {
  // The `min` makes the bits a number again, which crosses whole.
  const auto rounded = [](Number n) { return min(((Bits(n) + 32U) & ~63U).as_number(), 3e38F); };
  return rounded(interpolated(rounded(x)));
}

Number2 slope_of(Number x) {
  if ((x.rate() & (rate::per_vertex | rate::per_pixel)) == 0) return {};
  return {Number::of(pixel_node(Op::slope_x, Type::number, {x.id})),
          Number::of(pixel_node(Op::slope_y, Type::number, {x.id}))};
}

Slopes slopes_of(Number2 point) {
  const Number2 of_x = slope_of(point.x);
  const Number2 of_y = slope_of(point.y);
  return {{of_x.x, of_y.x}, {of_x.y, of_y.y}};
}

Texel read_texture(std::uint32_t texture, Number2 point) {
  return channels_of(Op::texel, texture, {pair_of(point)});
}

Texel read_texture(std::uint32_t texture, Number2 point, Number level) {
  return channels_of(Op::texel_at_level, texture, {pair_of(point), level.id});
}

Texel read_texture(std::uint32_t texture, Number2 point, const Slopes& slopes) {
  return channels_of(Op::texel_with_slopes, texture,
                     {pair_of(point), pair_of(slopes.along_x), pair_of(slopes.along_y)});
}

Texel read_screen(std::uint32_t texture, Number2 point) {
  return channels_of(Op::screen_texel, texture, {pair_of(point)});
}

}  // namespace sparkfield::program
