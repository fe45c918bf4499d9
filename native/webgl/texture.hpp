#pragma once

#include <GLES3/gl3.h>

namespace sparkfield::render {

// The units that shaders know as `first` and `second`.
enum class Unit : GLenum { first = GL_TEXTURE0, second = GL_TEXTURE1 };

inline void bind_texture(Unit unit, GLuint texture) {
  glActiveTexture(static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture);
}

// A smooth, clamped RGBA texture, left bound to the first unit. `format` is GL_RGBA16F, which is
// given as floats, or GL_SRGB8_ALPHA8.
inline GLuint create_texture(GLint format, GLsizei width, GLsizei height, const void* texels) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  bind_texture(Unit::first, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA,
               format == GL_RGBA16F ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

}  // namespace sparkfield::render
