// Bends the picture so far. The particles of a type add their shifts up in a target of their own, so that
// those which overlap leave no edges. A copy of the picture is then read back through those shifts.
#pragma once

#include <array>

#include "webgl/programs.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {

class Distortion {
 public:
  // The target that the picture is being made in.
  struct Canvas {
    GLsizei width, height;
    GLint format;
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
  class Target {
   public:
    Target() = default;
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target() {
      if (framebuffer_ != 0) glDeleteFramebuffers(1, &framebuffer_);
    }

    void draw_to(const Canvas& canvas, GLint format);

    Texture texture;

   private:
    GLuint framebuffer_ = 0;
    std::array<GLint, 3> shape_{};
  };

  Canvas canvas_{};
  GLint picture_ = 0;  // Its framebuffer.
  Target shifts_, copy_;
};

}  // namespace sparkfield::render
