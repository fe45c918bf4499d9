// The programs that draw each particle type, with the GLSL for its size and colour curves. That holds none
// of their numbers, so types of one structure share a linked program.
#pragma once

#include <list>
#include <string>

#include "render/mesh_geometry.hpp"
#include "render/programs.hpp"
#include "render/style.hpp"
#include "world/batch.hpp"

namespace sparkfield::render {

// Making one starts linking its programs.
struct CurveShader {
  struct Pass {
    std::shared_ptr<Linked> program;  // Null where the look draws no such thing.
    List<std::uint32_t> uniforms;     // What follows the fields of the uniform block, up to its style.
  };

  // `trail` is null for a type with none.
  CurveShader(Programs& programs, const Look& look, const ShaderCurves& life, const ShaderCurves* trail,
              Styling styling);

  Styling styling;
  Pass sprite, band;
  std::optional<MeshGeometry> mesh;  // Made for the first draw.
};

class CurveShaders {
 public:
  // Valid until the end of the frame.
  const CurveShader& find(Programs& programs, const Batch& batch, Styling styling);
  // Forgets the types that have not been drawn for a while.
  void end_frame();

 private:
  struct Entry {
    Entry(Programs& programs, const Batch& batch, Styling styling)
        : id(batch.id),
          shader(programs, *batch.look, *batch.shader_curves, batch.trail_shader_curves, styling) {}

    std::uint32_t id;
    CurveShader shader;
    std::uint32_t idle_frames = 0;
  };

  std::list<Entry> entries_;
};

}  // namespace sparkfield::render
