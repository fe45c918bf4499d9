// What the names, images and lists of a formula for each pixel stand for. As in all formulas, places are in
// the play's own space.
#include "compiler/shading/systems.hpp"
#include "compiler/systems/tables.hpp"
#include "program/transplant.hpp"

namespace sparkfield::shading {
namespace {

// Each vertex takes these into the play, so that a pixel need not know where that is.
Number3 vector_in_play(ShaderBuilder& s, const Number3& in_world) {
  const Turn& turn = s.work.play.turn;
  const Turn imported{s.import(turn[0]), s.import(turn[1]), s.import(turn[2]), s.import(turn[3])};
  return Basis::from_quaternion(imported).turn_back(in_world);
}

Number3 point_in_play(ShaderBuilder& s, const Number3& in_view) {
  const Number3& origin = s.work.play.origin;
  const Number3 imported{s.import(origin.x), s.import(origin.y), s.import(origin.z)};
  return vector_in_play(s, camera::point_to_world(in_view) - imported) * (1 / s.import(s.work.play.scale));
}

Term pixel_value(ShaderBuilder& s, const Corner& corner, Context::BuiltIn name) {
  const auto in_play = [&](const Number3& in_view) {
    return vector_in_play(s, camera::vector_to_world(in_view));
  };
  const auto as_term = [](Number2 pair) { return Number3{pair.x, pair.y, 0}; };
  switch (name) {
    case Context::uv:
      return as_term({corner.in_picture.x, 1 - corner.in_picture.y});
    case Context::normal: {
      const Basis axes{in_play(corner.axes.x), in_play(corner.axes.y), in_play(corner.axes.z)};
      return normal_of(s, corner, axes);
    }
    case Context::to_camera:
      return unit(interpolated(in_play(camera::way_from(corner.position))));
    case Context::pixel_position:
      return interpolated(point_in_play(s, corner.position));
    default:
      return as_term(camera::on_screen(interpolated(corner.position)));
  }
}

// `channel` is of a read as `sample_image` records it.
Number sampled(ShaderBuilder& s, const program::Node& channel) {
  const program::Node read = s.graph[channel.operands[0]];
  const auto [u, v, unused] = s.graph[read.operands[0]].operands;
  const Number2 uv{Number::of(u), Number::of(v)};
  return read_frame(s, s.image_texture(read.detail), 0, {}, place_in_image(uv),
                    slopes_of(uv))[channel.detail];
}

}  // namespace

Number at_pixel(ShaderBuilder& s, const Corner& corner, Number value) {
  return s.import_for_pixels(value, [&](program::Node node) {
    if (node.op == program::Op::load) {
      const auto [name, part] = pixel_name_in(static_cast<Slot>(node.detail));
      return pixel_value(s, corner, name)[part];
    }
    if (node.op == program::Op::channel) return sampled(s, node);
    if (node.op == program::Op::lookup)
      node.detail = shader::slot_in(shader::Bank::texture, s.texture({MaterialTexture::Source::lists}));
    return add_node(node);
  });
}

}  // namespace sparkfield::shading
