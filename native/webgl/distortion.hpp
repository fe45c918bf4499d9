// Bends the picture so far. The particles of a type add their shifts up in a target of their own, so that
// those which overlap leave no edges. A copy of the picture is then read back through those shifts.
#pragma once

#include "webgl/programs.hpp"
#include "webgl/target.hpp"

namespace sparkfield::render {

class Distortion {
 public:
  // The target that the picture is being made in.
  struct Canvas {
    GLsizei width, height;
    GLenum format;
    GLuint depth;  // Its renderbuffer, or 0.
    bool has_float_targets;
  };

  // Comes before a picture's draws.
  void aim_at(const Canvas& canvas) { canvas_ = canvas; }
  // Copies the picture, and binds the target for the shifts, cleared.
  void begin();
  // Goes back to the picture, and bends it with one draw call.
  void finish(Programs& programs);

 private:
  Canvas canvas_{};
  GLint picture_ = 0;  // Its framebuffer.
  Target shifts_, copy_;
};

}  // namespace sparkfield::render
