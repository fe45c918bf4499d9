// Which sprite a particle has: its look's one, or an option of a pick.
#pragma once

#include "compiler/shading/shader_builder.hpp"

namespace sparkfield::shading {

class Choice {
 public:
  explicit Choice(ShaderBuilder& s);

  // Each once. A glowing strip counts as a glow, a triangle as a polygon, and a host's texture as an image.
  std::span<const Sprite> sprites() const { return sprites_; }
  bool may_be(Sprite sprite) const { return std::ranges::find(sprites_, sprite) != sprites_.end(); }
  // It is known already unless there is a pick.
  Truth is(Sprite sprite) const;

  Number detail;  // A polygon's sides, or which picture of the texture it is.
  // Of its pictures, if it may be an image.
  std::uint32_t texture = 0;
  std::uint32_t pictures = 0;
  bool is_hosted = false;

 private:
  List<Sprite> sprites_;
  Number place_;  // Among those.
};

}  // namespace sparkfield::shading
