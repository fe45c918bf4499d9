#include "webgl/target.hpp"

namespace sparkfield::render {

void Target::draw_to(GLsizei width, GLsizei height, GLenum format) {
  if (framebuffer_ == 0) glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
  const std::array shape{width, height, static_cast<GLint>(format)};
  if (std::exchange(shape_, shape) == shape) return;
  texture = {};
  texture.bind(Unit::first);
  glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
  const bool is_depth = format == GL_DEPTH_COMPONENT24;
  const GLint filter = is_depth || format == GL_RGBA32F ? GL_NEAREST : GL_LINEAR;
  set_sampling(filter, filter);
  glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                         GL_TEXTURE_2D, texture.name(), 0);
}

}  // namespace sparkfield::render
