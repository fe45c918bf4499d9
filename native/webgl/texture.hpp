#pragma once

#include <GLES3/gl3.h>

#include <cstddef>
#include <utility>

namespace sparkfield::render {

// The units that shaders know as `first` and `second`.
enum class Unit : GLenum { first = GL_TEXTURE0, second = GL_TEXTURE1 };

inline Unit nth_unit(std::size_t number) { return static_cast<Unit>(GL_TEXTURE0 + number); }

inline void bind_texture(Unit unit, GLuint texture) {
  glActiveTexture(static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture);
}

// Of the bound texture, which is then clamped.
inline void set_sampling(GLint when_small, GLint when_large) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, when_small);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, when_large);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

// It is made when it is first bound.
class Texture {
 public:
  Texture() = default;
  Texture(Texture&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Texture& operator=(Texture&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Texture() {
    if (name_ != 0) glDeleteTextures(1, &name_);
  }

  GLuint name() const { return name_; }
  void bind(Unit unit) {
    if (name_ == 0) glGenTextures(1, &name_);
    bind_texture(unit, name_);
  }

 private:
  GLuint name_ = 0;
};

// A smooth, clamped RGBA texture, left bound to the first unit. `format` is GL_RGBA16F, which is
// given as floats, or GL_SRGB8_ALPHA8.
inline GLuint create_texture(GLint format, GLsizei width, GLsizei height, const void* texels) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  bind_texture(Unit::first, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA,
               format == GL_RGBA16F ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
  set_sampling(GL_LINEAR, GL_LINEAR);
  return texture;
}

}  // namespace sparkfield::render
