// The GLSL for the size and colour curves of each particle type. It holds none of their numbers, so types
// of one structure share a linked program.
#pragma once

#include <list>
#include <string>

#include "render/programs.hpp"
#include "world/batch.hpp"

namespace sparkfield::render {

class CurveShader {
 public:
  // `trail` is null for a type with none.
  CurveShader(const ShaderCurves& life, const ShaderCurves* trail);

  ProgramKey sprite() const { return {Program::sprite, sprite_.sizes, sprite_.functions}; }
  ProgramKey ribbon() const { return {Program::ribbon, ribbon_.sizes, ribbon_.functions}; }
  // What follows the fields of the uniform block.
  std::span<const std::uint32_t> uniforms() const { return uniforms_; }

 private:
  struct Source {
    std::string sizes;
    std::string functions;
  };

  Source sprite_, ribbon_;
  List<std::uint32_t> uniforms_;
};

class CurveShaders {
 public:
  // Valid until the end of the frame.
  const CurveShader& find(const Batch& batch);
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
