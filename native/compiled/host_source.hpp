// A material's programs for a host's own material. They are, in either language:
//
//   vec3 placeCorner(uint vertex, uint instance, vec4 first, vec4 second)
//   void shadePixel()
//   vec4 finishPixel(vec3 color, vec4 fog)
//
// The first takes the two halves of a MeshVertex, fills `passed` for the host to hand on as varyings, and
// gives a place in the world. The second fills `shadedPixel` from `passed`. The host lights its colour,
// maps its tones, and gives it to the third.
//
// A host declares one array of vectors, `hostDraw`, and the textures. Instances are read from a texture too:
// hosts differ in what they can do with attributes, and WebGPU has only eight buffers and no divisors.
#pragma once

#include "compiled/material_source.hpp"

namespace sparkfield {
// Each has four whole numbers.
inline constexpr std::size_t instance_texels_in_row = 2048;

// Where each part of `hostDraw` starts, in vectors.
struct HostLayout {
  static constexpr std::uint32_t view = 0, projection = 4, from_view = 8;
  static constexpr std::uint32_t values = 12;  // By shader::Draw.
  // The texel of the draw's first Attribute::order, the number within that or else -1, the instances of a
  // particle, and the texel of its lists. With -2, the texel has the first particle and the first point
  // instead.
  static constexpr std::uint32_t head = values + shader::Draw::count / 4;
  // For each input: its first texel, the number within that, the numbers from one to the next, and 0.
  static constexpr std::uint32_t inputs = head + 1;

  explicit HostLayout(const Material& material);

  List<MaterialTexture> textures;  // The material's, and those that only a host binds.
  std::uint32_t placements;        // For each of those: the scale and the offset of the viewport in it.
  std::uint32_t numbers;
  std::uint32_t sheets;
  List<float> start;  // The whole array, with the numbers in place.
};

MaterialSource host_source_of(const Material& material, Language language);

}  // namespace sparkfield
