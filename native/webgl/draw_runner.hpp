// Runs a draw list into the bound target.
#pragma once

#include "webgl/bitmap_textures.hpp"
#include "webgl/distortion.hpp"
#include "webgl/draw_block.hpp"
#include "webgl/images.hpp"
#include "webgl/instance_buffers.hpp"
#include "webgl/material_cache.hpp"
#include "webgl/surfaces.hpp"
#include "webgl/uniform_blocks.hpp"

namespace sparkfield::render {

class DrawRunner {
 public:
  // Both must outlive it. A material whose image is missing is not drawn.
  DrawRunner(Programs& programs, Images& images) : programs_(programs), images_(images) {}

  // For the materials that do not paint.
  struct Passes {
    Distortion* distortion;  // With none, what distorts is left out.
    Surfaces* surfaces;      // With none, the particles of a surface are painted as soft discs.
  };

  // Returns the number of draw calls.
  std::uint32_t run(const DrawList& list, const View& view, Encoding encoding, Passes passes);

 private:
  // What the draws of one part share.
  struct Prepared {
    const MaterialCache::Entry* entry = nullptr;  // Null if it is not drawn.
    std::array<GLuint, Material::most_textures> textures{};
    UniformBlocks::Slot uniforms{};
    std::optional<UniformBlocks::Slot> light_pass{};

    Material::Role role{};  // That it is drawn in.
  };

  Prepared prepare(const DrawPart& part, const View& view, Encoding encoding, Passes passes);
  // Leaves the target of one part's role for that of the next. Returns the number of draw calls.
  std::uint32_t turn(const Prepared& from, Material::Role to, Passes passes);
  std::uint32_t issue(const DrawCall& draw, const DrawPart& part, const Prepared& prepared, Passes passes);

  Programs& programs_;
  Images& images_;
  InstanceBuffers buffers_;
  UniformBlocks blocks_;
  MaterialCache materials_;
  BitmapTextures bitmaps_;
  List<Prepared> prepared_;  // By part.
  List<std::uint32_t> uniforms_;
};

}  // namespace sparkfield::render
