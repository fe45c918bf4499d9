#pragma once

#include <GLES3/gl3.h>

#include <cstdint>

#include "base/list.hpp"

namespace sparkfield::render {

// A texture that was made for a look: sRGB with premultiplied alpha, top row first. Or one that the host
// had already, which has `frames`.
struct Image {
  static constexpr std::size_t frame_size = 8;

  std::uint32_t number = 0;  // As in Material::image.
  GLuint texture = 0;
  float width = 1, height = 1;  // In texels.
  float aspect = 1;             // Height over width, before it was scaled to fit the device.
  bool stencil = false;         // A white shape, whose edge is kept sharp.
  float columns = 1, rows = 1;  // The cells of a flipbook or a pick.
  bool straight = false;        // Its alpha is not premultiplied.
  bool decoded = false;         // Sampling it gives linear light.
  std::uint64_t untinted = 0;   // A bit for each cell of a pick that keeps its own colours.
  List<float> frames{};         // The start of each frame of its shader::Sheet.
};

}  // namespace sparkfield::render
