#include "ecs/column.hpp"

#include "ecs/memory.hpp"
#include "math/lanes.hpp"

namespace sparkfield {
namespace {

// In WebAssembly `memmove` is a call into the runtime, which pays only for long ranges.
void move_down(Word* to, const Word* from, std::uint32_t count) {
  if (count >= 128) {
    std::memmove(to, from, count * sizeof(Word));
  } else if (count >= 4) {
    const Word4 last = load(from + count - 4);
    for (std::uint32_t i = 0; i + 4 < count; i += 4) store(to + i, load(from + i));
    store(to + count - 4, last);
  } else {
    const Word first = from[0];
    const Word middle = from[count / 2];
    const Word last = from[count - 1];
    to[0] = first;
    to[count / 2] = middle;
    to[count - 1] = last;
  }
}

}  // namespace

bool Column::grow(std::uint32_t length) {
  Column grown(planes_);
  grown.stride_ = std::bit_ceil(std::max(length, 64U)) + padding;
  const std::size_t size = std::size_t{grown.stride_} * planes_;
  if (!has_room(size * sizeof(float))) return false;
  grown.values_ = std::vector<float>(size);
  if (stride_ != 0) grown.copy(0, *this, 0, stride_);
  *this = std::move(grown);
  return true;
}

void Column::copy(std::uint32_t to, Column& source, std::uint32_t from, std::uint32_t count) {
  for (std::uint32_t p = 0; p < planes_; ++p) {
    move_down(words(plane(p)) + to, words(source.plane(p)) + from, count);
  }
}

void Column::apply(std::span<const Remap> remaps) {
  for (std::uint32_t p = 0; p < planes_; ++p) {
    Word* const values = words(plane(p));
    for (const Remap& remap : remaps) {
      if (remap.type != Remap::Type::move) continue;
      if (remap.count == 1) {
        values[remap.to] = values[remap.from];
      } else {
        move_down(values + remap.to, values + remap.from, remap.count);
      }
    }
  }
}

}  // namespace sparkfield
