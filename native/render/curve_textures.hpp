// The size and colour curves of each particle type, as a small texture that vertex shaders read.
#pragma once

#include <GLES3/gl3.h>

#include <cstdint>
#include <vector>

#include "world/batch.hpp"

namespace sparkfield::render {

class CurveTextures {
 public:
  struct Entry {
    std::uint32_t id;
    GLuint texture;
    std::uint32_t idle_frames;
    // Sizes are stored as shares of these, because a half float cannot hold every size.
    float largest_size;
    float largest_width;
  };

  CurveTextures() = default;
  CurveTextures(const CurveTextures&) = delete;
  CurveTextures& operator=(const CurveTextures&) = delete;
  ~CurveTextures();

  // Uploads the curves when it first meets them.
  Entry find(const Batch& batch);

  // Frees the textures of types that have not been drawn for a while.
  void end_frame();

 private:
  std::vector<Entry> entries_;
};

}  // namespace sparkfield::render
