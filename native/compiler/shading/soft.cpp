// Fading near the host's scene or a floor, and near the camera.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {

Number clearance(ShaderBuilder& s, MaterialTexture::Source depths, const Number3& point) {
  using camera::projection;
  using shader::Draw;
  const Number stored = read_screen(s.texture({depths}), camera::on_screen(point))[0];
  const Number depth = select(draw_flag(Draw::is_depth_zero_to_one), stored, 2 * stored - 1);
  const Number scene =
      (projection(3, 2) - depth * projection(3, 3)) / (depth * projection(2, 3) - projection(2, 2));
  const Number logarithmic =
      draw_value(Draw::log_bias) - draw_value(Draw::log_near) * exp2(stored * draw_value(Draw::log_range));
  return point.z - select(draw_flag(Draw::log_range), logarithmic, scene);
}

Number soft_fade(ShaderBuilder& s, const Corner& corner) {
  const Number3 point = interpolated(corner.position);
  const Number3 up = s.attribute3(Attribute::floor);
  const Number over_floor =
      dot(up, camera::point_to_world(corner.position)) + s.attribute(Attribute::floor, 3);
  const Number before_scene =
      clearance(s, MaterialTexture::Source::scene_depth, point) * (length(up) / camera::scale());
  const Number fade = smoothstep(0, 1, rarely(draw_flag(shader::Draw::has_depth), before_scene, over_floor));
  const float near_camera = s.look.soft->camera;
  return near_camera == 0 ? fade : fade * smoothstep(0, s.number(near_camera) * camera::scale(), -point.z);
}

}  // namespace sparkfield::shading
