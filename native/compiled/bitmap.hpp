// The pixels of an image that formulas read. They come after the effect is compiled, and may come again.
#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "base/limits.hpp"
#include "base/memory.hpp"

namespace sparkfield {

// Words that programs look up, as a GPU is to be given them.
struct TableView {
  std::span<const std::uint32_t> words{};
  std::uint64_t version = 0;  // Two that have the same one have the same words.
};

inline std::uint64_t next_version() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

struct Bitmap {
  // The width, plus the height times 65,536. Then each pixel as RGBA bytes, premultiplied, top row first. It
  // is one clear pixel until it has come.
  List<std::uint32_t> words{0x10001, 0};
  std::uint64_t version = next_version();
  bool has_come = false;
  bool is_needed_by_particles = false;  // And not only by pixels, and by `read`.

  // Gives the place to write so many pixels, or none if they are too many or memory has run out.
  std::span<std::uint32_t> replace(std::uint32_t width, std::uint32_t height) {
    const std::size_t pixels = std::size_t{width} * height;
    if (pixels == 0 || std::max(width, height) > limits::image_side || !has_memory_for(8 * pixels)) return {};
    words.resize(1 + pixels);
    words[0] = width | height << 16U;
    version = next_version();
    has_come = true;
    return std::span(words).subspan(1);
  }

  std::uint32_t width() const { return words[0] & 0xffffU; }
  std::uint32_t height() const { return words[0] >> 16U; }
  TableView view() const { return {words, version}; }
};

using Bitmaps = List<std::shared_ptr<Bitmap>>;  // By the image's place in its effect.

}  // namespace sparkfield
