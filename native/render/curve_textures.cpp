#include "render/curve_textures.hpp"

#include <algorithm>

#include "render/texture.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

// Two rows of the texture.
struct Rows {
  std::array<Rgba, Curves::samples> color;
  std::array<std::array<float, 4>, Curves::samples> size;
};
static_assert(sizeof(Rows) == 2 * Curves::samples * sizeof(float[4]));

// Returns the largest size.
float fill(Rows& rows, const Curves& curves) {
  float largest = 1e-20F;
  for (const float size : curves.size) largest = std::max(largest, size);
  rows.color = curves.color;
  for (std::size_t i = 0; i < Curves::samples; ++i) rows.size[i][0] = curves.size[i] / largest;
  return largest;
}

}  // namespace

CurveTextures::~CurveTextures() {
  for (const Entry& entry : entries_) glDeleteTextures(1, &entry.texture);
}

CurveTextures::Entry CurveTextures::find(const Batch& batch) {
  for (Entry& entry : entries_) {
    if (entry.id != batch.id) continue;
    entry.idle_frames = 0;
    return entry;
  }
  std::array<Rows, 2> rows{};
  Entry entry{.id = batch.id, .largest_size = fill(rows[0], *batch.curves)};
  if (batch.trail_curves != nullptr) entry.largest_width = fill(rows[1], *batch.trail_curves);
  entry.texture = create_texture(GL_RGBA16F, Curves::samples, 4, rows.data());
  entries_.push_back(entry);
  return entry;
}

void CurveTextures::end_frame() {
  for (std::size_t i = entries_.size(); i-- > 0;) {
    if (++entries_[i].idle_frames <= frames_kept) continue;
    glDeleteTextures(1, &entries_[i].texture);
    entries_[i] = entries_.back();
    entries_.pop_back();
  }
}

}  // namespace sparkfield::render
