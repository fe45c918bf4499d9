// Draws the bodies that particles melt into. The steps of each go to targets of their own, and one pass then
// shades it over a copy of the picture. It works in any target, a host's too, and leaves that as it found it.
#pragma once

#include "compiled/material.hpp"
#include "webgl/draw_block.hpp"
#include "webgl/programs.hpp"
#include "webgl/target.hpp"

namespace sparkfield::render {

class Surfaces {
 public:
  static constexpr ProgramKey program{.program = Program::surface, .textures = 4};

  // The uniform block of shaders/surface.frag.
  struct Block {
    Finish finish;
    float up, gain, light_alpha;
    std::array<float, 2> padding{};
  };
  static Block block(const Material& material, const View& view, Encoding encoding);

  // Comes before a picture's draws, with its target bound. Gives the texture of Material::Role::front.
  GLuint aim();
  // Binds the target of a step, cleared.
  void begin(Material::Role step);
  // Goes back to the picture, and shades the body with one draw call. Its Block must be bound.
  void finish(Programs& programs);

 private:
  void copy_picture();

  // Of the picture.
  GLuint framebuffer_ = 0;
  std::array<GLint, 4> viewport_{};
  bool tests_depth_ = false, is_scissored_ = false;

  Target copy_, front_, body_, relief_;
};

}  // namespace sparkfield::render
