#include "webgl/table_texture.hpp"

#include <bit>

#include "compiled/material.hpp"

namespace sparkfield::render {

std::size_t TableTexture::send(Unit unit, const TableView& table) {
  texture_.bind(unit);
  const std::size_t size = table.words.size();
  if (size == 0 || (version_ == table.version && size <= size_)) return 0;
  version_ = table.version;
  const auto rows = static_cast<GLsizei>(size / table_width);
  const auto rest = static_cast<GLsizei>(size % table_width);
  if (size > size_) {
    const auto width = static_cast<GLsizei>(std::min(table_width, std::bit_ceil(size)));
    const GLsizei height = rows + (rest != 0 ? 1 : 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, width, height, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    set_sampling(GL_NEAREST, GL_NEAREST);
    size_ = static_cast<std::size_t>(width) * height;
  }
  const auto send_rows = [&](GLint first, GLsizei width, GLsizei height) {
    if (width == 0 || height == 0) return;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, width, height, GL_RED_INTEGER, GL_UNSIGNED_INT,
                    &table.words[first * table_width]);
  };
  send_rows(0, table_width, rows);
  send_rows(rows, rest, 1);
  return table.words.size_bytes();
}

}  // namespace sparkfield::render
