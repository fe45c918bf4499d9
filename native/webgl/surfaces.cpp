#include "webgl/surfaces.hpp"

namespace sparkfield::render {
namespace {

GLint integer(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

void set_enabled(GLenum capability, bool is_enabled) { (is_enabled ? glEnable : glDisable)(capability); }

// Of the bound framebuffer. A multisampled one can only be copied to its own format.
GLenum color_format() {
  const auto property = [](GLenum name) {
    GLint value = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, &value);
    return value;
  };
  switch (property(GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE)) {
    case 32:
      return GL_RGBA32F;
    case 16:
      return GL_RGBA16F;
    case 11:
      return GL_R11F_G11F_B10F;
    case 10:
      return GL_RGB10_A2;
    default:
      if (property(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB) return GL_SRGB8_ALPHA8;
      return property(GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) == 0 ? GL_RGB8 : GL_RGBA8;
  }
}

}  // namespace

void Surfaces::aim() {
  framebuffer_ = static_cast<GLuint>(integer(GL_DRAW_FRAMEBUFFER_BINDING));
  glGetIntegerv(GL_VIEWPORT, viewport_.data());
  tests_depth_ = glIsEnabled(GL_DEPTH_TEST) == GL_TRUE;
  is_scissored_ = glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE;
}

GLuint Surfaces::texture(MaterialTexture::Source source) const {
  using enum MaterialTexture::Source;
  return (source == front    ? front_
          : source == body   ? body_
          : source == relief ? relief_
                             : copy_)
      .texture.name();
}

void Surfaces::copy_picture() {
  const auto [x, y, width, height] = viewport_;
  const GLint right = std::max(x + width, 1), top = std::max(y + height, 1);
  const auto read = static_cast<GLuint>(integer(GL_READ_FRAMEBUFFER_BINDING));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  if (framebuffer_ == 0) {
    // A canvas does not tell its true format, but resolves its own samples.
    copy_.draw_to(right, top, integer(GL_ALPHA_BITS) == 0 ? GL_RGB8 : GL_RGBA8);
    copy_.texture.bind(Unit::first);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, right, top);
  } else {
    copy_.draw_to(right, top, color_format());
    glBlitFramebuffer(0, 0, right, top, 0, 0, right, top, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
}

void Surfaces::begin(Material::Role step) {
  const auto [x, y, width, height] = viewport_;
  if (step == Material::Role::composite) return return_to_picture();
  if (step == Material::Role::front) {
    glDisable(GL_SCISSOR_TEST);
    copy_picture();
    glViewport(0, 0, width, height);
    // The host's own test and clear value hold, since its depth may run either way.
    front_.draw_to(width, height, GL_DEPTH_COMPONENT24);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    return;
  }
  static constexpr std::array<float, 4> nothing{};
  glDepthMask(GL_FALSE);
  (step == Material::Role::body ? body_ : relief_).draw_to(width, height, GL_RGBA16F);
  glClearBufferfv(GL_COLOR, 0, nothing.data());
}

void Surfaces::return_to_picture() const {
  const auto [x, y, width, height] = viewport_;
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
  glViewport(x, y, width, height);
  set_enabled(GL_DEPTH_TEST, tests_depth_);
  set_enabled(GL_SCISSOR_TEST, is_scissored_);
}

}  // namespace sparkfield::render
