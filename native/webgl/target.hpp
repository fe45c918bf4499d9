// A texture to draw into.
#pragma once

#include <array>

#include "webgl/texture.hpp"

namespace sparkfield::render {

class Target {
 public:
  Target() = default;
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target() {
    if (framebuffer_ != 0) glDeleteFramebuffers(1, &framebuffer_);
  }

  // Binds it for drawing, and gives it this shape. A change of shape makes a new texture.
  void draw_to(GLsizei width, GLsizei height, GLenum format);

  Texture texture;

 private:
  GLuint framebuffer_ = 0;
  std::array<GLint, 3> shape_{};
};

}  // namespace sparkfield::render
