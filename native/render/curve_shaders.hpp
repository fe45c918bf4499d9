// The GLSL for the size and colour curves of each particle type. It holds none of their numbers, so types
// of one structure share a linked program.
#pragma once

#include <list>
#include <string>

#include "render/programs.hpp"
#include "world/batch.hpp"

namespace sparkfield::render {

// Making one starts linking its programs.
struct CurveShader {
  // `trail` is null for a type with none.
  CurveShader(Programs& programs, const Look& look, const ShaderCurves& life, const ShaderCurves* trail);

  std::shared_ptr<Linked> sprite, ribbon;  // Null where the look has none.
  List<std::uint32_t> uniforms;            // What follows the fields of the uniform block.
};

class CurveShaders {
 public:
  // Valid until the end of the frame.
  const CurveShader& find(Programs& programs, const Batch& batch);
  // Forgets the types that have not been drawn for a while.
  void end_frame();

 private:
  struct Entry {
    std::uint32_t id;
    CurveShader shader;
    std::uint32_t idle_frames = 0;
  };

  std::list<Entry> entries_;
};

}  // namespace sparkfield::render
