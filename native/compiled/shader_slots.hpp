// What the slots of a material's programs stand for.
#pragma once

#include "program/graph.hpp"

namespace sparkfield::shader {

using program::Slot;

enum class Bank : std::uint8_t {
  // These come from the renderer. The matrices go by columns.
  view,
  projection,
  draw,     // By `Draw`.
  number,   // Material::numbers.
  picture,  // What it knows of each texture: see `Sheet`. It is also a table.
  texture,  // A table in the texture of that number.
  // `vertex` takes the first two, and gives the next two.
  attribute,  // Four for each location.
  index,      // By `Index`.
  corner,     // By `Corner`.
  varying,
  surface,  // By `Surface`. `surface` gives it, and `blend` takes it.
  fog,      // Its colour in the target's space, and the share of the pixel that it takes.
  result,   // Of `blend`.
};

constexpr Slot slot_in(Bank bank, std::size_t index = 0) {
  return static_cast<Slot>((static_cast<std::size_t>(bank) << 12U) + index);
}
constexpr Bank bank_of(Slot slot) { return static_cast<Bank>(slot >> 12U); }
constexpr std::size_t index_in_bank(Slot slot) { return slot & 4095U; }

// What a renderer says of one draw, beside its matrices. All are floats, since Metal would convert a bool.
struct Draw {
  enum : std::uint8_t {
    tint,                // Four: sRGB, with straight alpha.
    viewport_width = 4,  // In pixels.
    viewport_height,
    is_linear,             // The target holds linear light, and not sRGB.
    extras,                // As DrawPart has it.
    has_depth,             // Whether there is a texture of the scene's depth.
    is_depth_zero_to_one,  // That holds depth as the projection gives it, and not mapped from -1 to 1.
    // Unless the first is 0, a stored depth d stands for the distance log_near * 2^(d * log_range) -
    // log_bias.
    log_range,
    log_near,
    log_bias,
    light_alpha,     // How much alpha added light writes.
    gain,            // Multiplies the colour that is written.
    is_light_pass,   // Only the alpha of a mixture's light is written.
    is_lit_by_host,  // The frame around `surface` lights it, by its normal.
    count = 20,
  };
  static constexpr std::array names{
      "tintRed",  "tintGreen",  "tintBlue", "tintAlpha",        "viewportWidth", "viewportHeight",
      "isLinear", "extras",     "hasDepth", "isDepthZeroToOne", "logRange",      "logNear",
      "logBias",  "lightAlpha", "gain",     "isLightPass",      "isLitByHost"};
};

// The floats that describe one texture: a heading, and then a frame for each of its pictures.
struct Sheet {
  enum : std::uint8_t {
    width,  // In texels.
    height,
    columns,  // The cells of a flipbook or a pick.
    rows,
    is_stencil,   // A white shape, whose edge is kept sharp.
    is_straight,  // Its alpha is not premultiplied.
    is_decoded,   // Reading it gives linear light.
    heading_size,
  };
  enum : std::uint8_t {
    top_left,  // Two each, in a host's texture.
    top_edge = 2,
    left_edge = 4,
    sides = 6,         // Two: the picture's width and height, for a size of 1.
    keeps_colors = 8,  // As an emoji in a pick does.
    trimmed,  // Four: the shares of its left, top, right and bottom that are clear, and not in the texture.
    frame_size = trimmed + 4,
  };
};

struct Index {
  enum : std::uint8_t { vertex, instance };
};

struct Corner {
  enum : std::uint8_t { position, is_hidden = 3 };  // In view space.
};

struct Surface {
  // The colour is straight, in the target's space. `matter` goes from 0, light, to 1, what covers.
  enum : std::uint8_t {
    color,
    opacity = 3,
    matter,  // Of Form::screen, this is the depth to write.
    is_discarded,
    // Only a lit material has the rest. One that distorts has its place in the viewport here.
    normal,
    translucency = normal + 3,  // The share of a light that also reaches the side turned away.
    count,
  };
};

}  // namespace sparkfield::shader
