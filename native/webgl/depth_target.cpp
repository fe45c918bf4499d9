#include "webgl/depth_target.hpp"

namespace sparkfield::render {

DepthTarget::~DepthTarget() {
  if (stand_in_ == 0) return;
  glDeleteFramebuffers(1, &stand_in_);
  glDeleteRenderbuffers(2, buffers_.data());
}

void DepthTarget::begin(GLsizei width, GLsizei height, bool for_canvas) {
  if (stand_in_ == 0) {
    glGenFramebuffers(1, &stand_in_);
    glGenRenderbuffers(2, buffers_.data());
  }
  const auto attach = [&](std::size_t k, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffers_[k]);
    if (sizes_[k] != std::array{width, height}) glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    sizes_[k] = {width, height};
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffers_[k]);
  };
  if (for_canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, stand_in_);
    attach(1, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  }
  attach(0, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  glDepthMask(GL_TRUE);
  glClear(GL_DEPTH_BUFFER_BIT | (for_canvas ? GL_COLOR_BUFFER_BIT : 0));
  glDepthMask(GL_FALSE);
  glEnable(GL_DEPTH_TEST);
}

void DepthTarget::finish(bool for_canvas) const {
  glDisable(GL_DEPTH_TEST);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
  if (!for_canvas) return;
  const auto [width, height] = sizes_[1];
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace sparkfield::render
