// A linear-light target for the scene, and the passes that blur it, tone-map it and show it.
//
// The scene is halved again and again, then each level is blended into the one above. That sums blurs
// of every width, a tight halo within a wide one, for about a third of a screen of pixels each way.
#pragma once

#include <array>

#include "render/frame.hpp"
#include "render/programs.hpp"

namespace sparkfield::render {

class Bloom {
 public:
  Bloom() = default;
  Bloom(const Bloom&) = delete;
  Bloom& operator=(const Bloom&) = delete;
  ~Bloom() { release(); }

  // What the scene's colours must be multiplied by. Without float targets it is kept in 8-bit sRGB,
  // which still blends in linear light, and gives up one stop to have room above white.
  static float gain(const Screen& screen) { return screen.float_targets > 0 ? 1 : 0.5F; }

  // Binds the scene's target, cleared.
  void begin(const Frame& frame);

  // Blends the finished picture over the default framebuffer. Returns the number of draw calls.
  std::uint32_t finish(Programs& programs, const Screen& screen);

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
};

}  // namespace sparkfield::render
