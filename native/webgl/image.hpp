#pragma once

#include <GLES3/gl3.h>

#include <cstdint>

#include "base/list.hpp"

namespace sparkfield::render {

// A texture that a material reads: one that was made for it, or one that the caller had already.
struct Image {
  std::uint32_t number = 0;  // As in MaterialTexture.
  GLuint texture = 0;
  List<float> sheet{};  // Its shader::Sheet.
};

}  // namespace sparkfield::render
