#include "webgl/distortion.hpp"

namespace sparkfield::render {

void Distortion::begin() {
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &picture_);
  // The copy comes first: Mesa 22 does not wait for the draws into a target that it has since left.
  copy_.draw_to(canvas_.width, canvas_.height, canvas_.format);
  glBlitFramebuffer(0, 0, canvas_.width, canvas_.height, 0, 0, canvas_.width, canvas_.height,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);

  shifts_.draw_to(canvas_.width, canvas_.height, canvas_.has_float_targets ? GL_RGBA16F : GL_RGBA8);
  // What is behind a solid bends nothing.
  glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, canvas_.depth);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Distortion::finish(Programs& programs) {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(picture_));
  programs.use({Program::bend});
  copy_.texture.bind(Unit::first);
  shifts_.texture.bind(Unit::second);
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  cover_target();
  glEnable(GL_BLEND);
  if (canvas_.depth != 0) glEnable(GL_DEPTH_TEST);
}

}  // namespace sparkfield::render
