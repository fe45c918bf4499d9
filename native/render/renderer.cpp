#include "render/renderer.hpp"

#include <algorithm>

namespace sparkfield::render {
namespace {

bool is_empty(const Instances& instances) {
  return std::ranges::all_of(instances.batches, [](const Batch& batch) { return batch.count == 0; });
}

}  // namespace

Renderer::Stats Renderer::draw(const Instances& instances, const View& view, Encoding encoding) {
  if (is_empty(instances)) return {};
  return {particles_.draw(*programs_, instances, view, encoding),
          static_cast<std::uint32_t>(instances.data.size())};
}

Renderer::Stats Renderer::present(const Instances& instances, const Frame& frame) {
  const Screen& screen = frame.screen;
  const bool empty = is_empty(instances);
  if (empty && screen.blank > 0) return {};

  glViewport(0, 0, static_cast<GLsizei>(screen.width), static_cast<GLsizei>(frame.view.height));
  const auto& [red, green, blue, alpha] = screen.background;
  const bool blooms = screen.bloom.exposure > 0;
  // Light added to a white background would vanish. So the background goes under the finished picture,
  // as a page does under a transparent canvas. Bloom's last pass already lays the picture over it.
  const bool background_last = !blooms && !empty && alpha > 0;
  const float now = background_last ? 0 : 1;
  glClearColor(now * red, now * green, now * blue, now * alpha);
  glClear(GL_COLOR_BUFFER_BIT);

  if (!blooms) bloom_.release();
  if (!blooms || empty) {
    Stats stats = draw(instances, frame.view);
    if (background_last) {
      glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
      programs_->use(Program::fill, screen.background);
      cover_target();
      ++stats.draw_calls;
    }
    return stats;
  }

  View view = frame.view;
  view.linear = 1;
  bloom_.begin(frame);
  Stats stats = draw(instances, view, {.light_alpha = 0, .gain = Bloom::gain(screen)});
  stats.draw_calls += bloom_.finish(*programs_, screen);
  return stats;
}

}  // namespace sparkfield::render
