// Words that shaders look up, in a texture: see `glsl_table` in compiled/material_source.hpp.
#pragma once

#include "compiled/bitmap.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {

class TableTexture {
 public:
  // Brings it up to date, and leaves it bound to the unit. Gives how many bytes that sent.
  std::size_t send(Unit unit, const TableView& table);
  GLuint name() const { return texture_.name(); }

 private:
  Texture texture_;
  std::size_t size_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace sparkfield::render
