#include "ecs/column.hpp"

#include <cstring>
#include <functional>
#include <utility>

#include "base/memory.hpp"
#include "math/words.hpp"

namespace sparkfield {
namespace {

// In WebAssembly `memcpy` is a call into the runtime, which pays only for long ranges, and `memmove`
// takes ranges that overlap a word at a time.
void move_down(Word* to, const Word* from, std::uint32_t count) {
  if (count >= 128 && (std::less()(from, to) || std::less()(to + count, from))) {
    std::memcpy(to, from, count * sizeof(Word));
  } else if (count >= 4) {
    const Word4 last = load(from + count - 4);
    std::uint32_t i = 0;
    for (; i + 16 < count; i += 16) {
      const std::array line{load(from + i), load(from + i + 4), load(from + i + 8), load(from + i + 12)};
      store(to + i, line[0]);
      store(to + i + 4, line[1]);
      store(to + i + 8, line[2]);
      store(to + i + 12, line[3]);
    }
    for (; i + 4 < count; i += 4) store(to + i, load(from + i));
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

Column Column::with_stride(std::uint32_t stride, std::uint32_t kept) const {
  Column made(planes_);
  made.stride_ = stride;
  made.peak_ = peak_;
  made.values_ = List<float>(std::size_t{stride} * planes_);
  for (std::size_t p = 0; p < planes_ && kept != 0; ++p) {
    std::memcpy(&made.values_[p * stride], &values_[p * stride_], kept * sizeof(float));
  }
  return made;
}

bool Column::reallocate(std::uint32_t room, std::uint32_t kept) {
  const std::uint32_t stride = std::bit_ceil(std::max(room, 64U)) + padding;
  if (!has_memory_for(bytes_at(stride))) return false;
  *this = with_stride(stride, kept);
  return true;
}

bool Column::trim(std::uint32_t length) {
  // Chance alone can quadruple a small count, and a small column is not worth an allocation.
  constexpr std::uint32_t small = 1024;
  const std::uint32_t needed = std::exchange(peak_, length);
  return stride_ > 4 * std::max(needed, small) && reallocate(needed, length);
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
