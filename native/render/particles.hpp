// Draws a world's batches into the bound target: a call for each type, and one more for a trail.
#pragma once

#include "math/list.hpp"
#include "render/curve_shaders.hpp"
#include "render/draw_request.hpp"
#include "render/instance_buffers.hpp"
#include "render/programs.hpp"
#include "render/uniform_blocks.hpp"
#include "world/compiled_effect.hpp"

namespace sparkfield::render {

// A texture of the host's: sRGB with premultiplied alpha, top row first.
struct Image {
  std::uint32_t number = 0;  // As in Look::image.
  GLuint texture = 0;
  float aspect = 1;             // Height over width.
  bool stencil = false;         // A white shape, whose edge is kept sharp.
  float columns = 1, rows = 1;  // The cells of a flipbook or a pick.
};

// How colours are written to the target.
struct Encoding {
  float light_alpha = 1;  // Additive particles write alpha too.
  float gain = 1;         // Below 1, leaves room above white in a target that has none.
};

class Particles {
 public:
  // Starts linking the programs that draw an effect.
  static void link(Programs& programs, const CompiledEffect& effect);

  // Texture 0 takes the image away. A type whose image is missing draws only its trail.
  void set_image(const Image& image);

  // Returns the number of draw calls.
  std::uint32_t draw(Programs& programs, const Instances& instances, const View& view, Encoding encoding);

 private:
  struct Call {
    const Batch* batch;
    Linked* program;
    UniformBlocks::Slot uniforms;
    GLuint picture;
    std::uint32_t trail_points;  // 0 for sprites.
  };

  const Image* find_image(std::uint32_t number) const;
  void plan(Programs& programs, const Batch& batch, const View& view, Encoding encoding);
  void issue(Programs& programs, const Call& call) const;

  InstanceBuffers buffers_;
  UniformBlocks blocks_;
  CurveShaders curves_;
  List<Image> images_;
  List<Call> calls_;
};

}  // namespace sparkfield::render
