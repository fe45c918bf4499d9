// The targets of the bodies that particles melt into. It works in any framebuffer, a caller's too, and leaves
// that as it found it.
#pragma once

#include "compiled/material.hpp"

#include "webgl/target.hpp"

namespace sparkfield::render {

class Surfaces {
 public:
  // Comes before a picture's draws, with its target bound.
  void aim();
  // Binds the target of a step, cleared. That of the last is the picture again.
  void begin(Material::Role step);
  // Good from the step that reads it on.
  GLuint texture(MaterialTexture::Source source) const;

 private:
  void copy_picture();
  void return_to_picture() const;

  // Of the picture.
  GLuint framebuffer_ = 0;
  std::array<GLint, 4> viewport_{};
  bool tests_depth_ = false, is_scissored_ = false;

  Target copy_, front_, body_, relief_;
};

}  // namespace sparkfield::render
