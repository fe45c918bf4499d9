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

// How colours are written to the target.
struct Encoding {
  float light_alpha = 1;    // Additive particles write alpha too.
  float gain = 1;           // Below 1, leaves room above white in a target that has none.
  bool shows_page = false;  // It is a transparent canvas.
};

class Particles {
 public:
  // Starts linking the programs that draw an effect.
  static void link(Programs& programs, const CompiledEffect& effect, const Scene& scene);

  // A sprite or a ribbon whose image is missing is not drawn.
  void set_image(const Image& image);
  void drop_image(std::uint32_t number);
  // Null if there is none.
  Image* find_image(std::uint32_t number);

  // Returns the number of draw calls.
  std::uint32_t draw(Programs& programs, const Instances& instances, const View& view, Encoding encoding);

 private:
  struct Call {
    const Batch* batch;
    Linked* program;
    UniformBlocks::Slot uniforms;
    GLuint picture;
    std::uint32_t trail_points;  // 0 for sprites.
    const MeshGeometry* mesh;
    bool is_light_alpha;
  };

  void plan(Programs& programs, const Batch& batch, const View& view, Encoding encoding);
  void issue(Programs& programs, const Call& call, std::uint32_t start, std::uint32_t end);

  InstanceBuffers buffers_;
  UniformBlocks blocks_;
  CurveShaders curves_;
  List<Image> images_;
  List<Call> calls_;
  std::uint32_t issued_ = 0;
  List<std::uint32_t> cursors_;
  List<std::uint32_t> uniforms_;
};

}  // namespace sparkfield::render
