#include "webgl/bloom.hpp"

#include <algorithm>

#include "webgl/texture.hpp"

namespace sparkfield::render {
namespace {

// Halving stops near this many pixels on the shorter side, so the widest halo is the same share of
// the picture at any pixel ratio.
constexpr GLsizei coarsest = 10;
constexpr float edge_fade = 0.08F;  // Of the shorter side.

// The blocks of shaders/blur.frag and shaders/composite.frag.
struct BlurBlock {
  float threshold, share;
};

struct CompositeBlock {
  float strength, exposure, fade_x, fade_y;
};

}  // namespace

void Bloom::link(Programs& programs) {
  programs.link({Program::blur});
  programs.link({Program::composite});
}

void Bloom::release() {
  while (count_ > 0) {
    const Level& level = levels_[--count_];
    glDeleteFramebuffers(1, &level.framebuffer);
    glDeleteTextures(1, &level.texture);
  }
}

void Bloom::draw_to(const Level& level) {
  glBindFramebuffer(GL_FRAMEBUFFER, level.framebuffer);
  glViewport(0, 0, level.width, level.height);
}

void Bloom::begin(const DrawRequest& request) {
  auto width = static_cast<GLsizei>(request.view.width);
  auto height = static_cast<GLsizei>(request.view.height);
  if (count_ == 0 || levels_[0].width != width || levels_[0].height != height) {
    release();
    while (count_ < 2 || (count_ < levels_.size() && std::min(width, height) >= coarsest)) {
      Level& level = levels_[count_++];
      level = {create_texture(format(request.backdrop), width, height, nullptr), 0, width, height};
      glGenFramebuffers(1, &level.framebuffer);
      draw_to(level);
      glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, level.texture, 0);
      width = (width + 1) / 2;
      height = (height + 1) / 2;
    }
  }
  draw_to(levels_[0]);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

std::uint32_t Bloom::finish(Programs& programs, const Backdrop& backdrop) {
  const BloomSettings& settings = backdrop.bloom;
  const Level& scene = levels_[0];
  const auto width = static_cast<float>(scene.width);
  const auto height = static_cast<float>(scene.height);
  const float fade = backdrop.background[3] < 1 ? edge_fade * std::min(width, height) : 1e-3F;
  const auto first_halving = blocks_.add(BlurBlock{settings.threshold * gain(backdrop), 1});
  const auto halving = blocks_.add(BlurBlock{0, 1});
  const auto doubling = blocks_.add(BlurBlock{0, settings.radius});
  const auto compositing = blocks_.add(
      CompositeBlock{settings.strength, settings.exposure / gain(backdrop), fade / width, fade / height});
  blocks_.upload();

  programs.use({Program::blur});
  const auto blur = [&](std::uint32_t from, std::uint32_t to, UniformBlocks::Slot block) {
    draw_to(levels_[to]);
    bind_texture(Unit::first, levels_[from].texture);
    blocks_.bind(block);
    cover_target();
  };
  glDisable(GL_BLEND);  // These targets still hold the last frame.
  for (std::uint32_t i = 1; i < count_; ++i) blur(i - 1, i, i == 1 ? first_halving : halving);
  glEnable(GL_BLEND);
  for (std::uint32_t i = count_ - 1; i > 1; --i) blur(i, i - 1, doubling);

  programs.use({Program::composite});
  draw_to({0, 0, scene.width, scene.height});
  bind_texture(Unit::first, scene.texture);
  bind_texture(Unit::second, levels_[1].texture);
  blocks_.bind(compositing);
  cover_target();
  return 2 * count_ - 2;
}

}  // namespace sparkfield::render
