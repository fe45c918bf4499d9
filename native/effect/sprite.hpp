#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

// A file writes those from `image` on as objects.
enum class Sprite : std::uint8_t {
  glow,
  disc,
  square,
  star,
  ring,
  smoke,
  none,
  triangle,
  heart,
  bubble,
  image,
  polygon,
  texture,  // The host's own.
};
inline constexpr std::array sprite_names{"glow",     "disc",  "square", "star",  "ring",    "smoke",  "none",
                                         "triangle", "heart", "bubble", "image", "polygon", "texture"};
inline constexpr auto sprite_choices =
    std::span(sprite_names).first(describing ? static_cast<std::size_t>(Sprite::image) : sprite_names.size());
inline constexpr std::uint32_t most_sides = 64;

constexpr bool is_picture(Sprite sprite) { return sprite == Sprite::image || sprite == Sprite::texture; }

// One option of a pick among sprites. The pictures of a pick are the cells of one image, in their order.
struct SpriteOption {
  Sprite sprite = Sprite::glow;
  std::uint32_t sides = 3;

  void describe(Fields& f) {
    f.choice("sprite", sprite, sprite_names);
    f.whole("sides", sides, 3, most_sides, not_in_files);
  }
};

}  // namespace sparkfield
