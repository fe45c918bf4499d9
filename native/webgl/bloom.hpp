// A linear-light target for the scene, and the passes that blur it, tone-map it and show it.
//
// The scene is halved again and again, then each level is blended into the one above. That sums blurs
// of every width, a tight halo within a wide one, for about a third of a screen of pixels each way.
#pragma once

#include <array>

#include "webgl/draw_request.hpp"
#include "webgl/programs.hpp"
#include "webgl/uniform_blocks.hpp"

namespace sparkfield::render {

class Bloom {
 public:
  Bloom() = default;
  Bloom(const Bloom&) = delete;
  Bloom& operator=(const Bloom&) = delete;
  ~Bloom() { release(); }

  // What the scene's colours must be multiplied by. Without float targets it is kept in 8-bit sRGB,
  // which still blends in linear light, and gives up one stop to have room above white.
  static float gain(const Backdrop& backdrop) { return backdrop.float_targets ? 1 : 0.5F; }

  static GLint format(const Backdrop& backdrop) {
    return backdrop.float_targets ? GL_RGBA16F : GL_SRGB8_ALPHA8;
  }

  // Starts linking the programs of its passes.
  static void link(Programs& programs);

  // Binds the scene's target, cleared.
  void begin(const DrawRequest& request);

  // Blends the finished picture over the default framebuffer. Returns the number of draw calls.
  std::uint32_t finish(Programs& programs, const Backdrop& backdrop);

  // Frees the targets until the next `begin`.
  void release();

 private:
  struct Level {
    GLuint texture;
    GLuint framebuffer;
    GLsizei width;
    GLsizei height;
  };

  static void draw_to(const Level& level);

  std::array<Level, 9> levels_{};  // The first is the scene.
  std::uint32_t count_ = 0;
  UniformBlocks blocks_;
};

}  // namespace sparkfield::render
