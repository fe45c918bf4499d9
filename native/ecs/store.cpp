#include "ecs/store.hpp"

#include <bit>
#include <cstring>

#include "base/memory.hpp"
#include "math/simd.hpp"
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

void Rows::copy_from(const Rows& source) const {
  for (std::size_t p = 0; p < store->planes_; ++p)
    move_down(words(store->plane(p)) + offset, words(source.store->plane(p)) + source.offset, count);
}

void Rows::gather_from(const Rows& source, const std::uint16_t* indices) const {
  // Backwards, so that each component's planes end where the last began.
  Store& from = *source.store;
  std::uint32_t end = from.planes_;
  for (std::size_t c = from.manager_.component_count(); c-- != 0;) {
    if (from.first_planes_[c] == Store::absent) continue;
    const std::uint32_t planes = std::exchange(end, from.first_planes_[c]) - from.first_planes_[c];
    for (std::uint32_t p = 0; p < planes; ++p) {
      const Word* const in = words(source.plane(static_cast<Component>(c), p));
      Word* const out = words(plane(static_cast<Component>(c), p));
      for (std::uint32_t k = 0; k < count; ++k) out[k] = in[indices[k]];
    }
  }
}

Store::Store(const Store& other)
    : values_(other.values_at(other.snug_stride())),
      stride_(other.snug_stride()),
      planes_(other.planes_),
      peak_(other.peak_),
      like_(other.like_),
      first_planes_(other.first_planes_),
      manager_(other.manager_) {}

void Store::reset(const Layout& layout, const Run& like) {
  clear();
  if (planes_ != 0 && same_kind(like, like_)) return;
  for (std::size_t c = manager_.component_count(); c < layout.size(); ++c)
    layout[c] == 0 ? manager_.define_tag() : manager_.define_component();

  like_ = like;
  planes_ = 0;
  first_planes_.fill(absent);
  for (const Component c : like.components)
    first_planes_[c] = static_cast<std::uint16_t>(std::exchange(planes_, planes_ + layout[c]));
  stride_ = static_cast<std::uint32_t>(values_.size() / std::max(1U, planes_) / padding * padding);
}

std::uint32_t Store::snug_stride() const {
  return count() == 0 ? 0 : (count() + padding - 1) / padding * padding + padding;
}

std::size_t Store::bytes() const {
  return sizeof(Store) + manager_.bytes() + std::size_t{snug_stride()} * planes_ * sizeof(float);
}

List<float> Store::values_at(std::uint32_t stride) const {
  List<float> values(std::size_t{stride} * planes_);
  for (std::size_t p = 0; p < planes_ && count() != 0; ++p)
    std::memcpy(&values[p * stride], &values_[p * stride_], count() * sizeof(float));
  return values;
}

bool Store::reallocate(std::uint32_t room) {
  const std::uint32_t stride = std::bit_ceil(std::max(room, 64U)) + padding;
  if (!has_memory_for(std::size_t{stride} * planes_ * sizeof(float))) return false;
  values_ = values_at(stride);
  stride_ = stride;
  return true;
}

bool Store::trim() {
  // Chance alone can quadruple a small count, and a small store is not worth an allocation.
  constexpr std::uint32_t small = 1024;
  const std::uint32_t needed = std::exchange(peak_, count());
  if (stride_ <= 4 * std::max(needed, small) || !reallocate(needed)) return false;
  // The manager's lists grew with the planes, and a copy of them has no spare room.
  if (has_memory_for(manager_.bytes())) manager_ = Manager(manager_);
  return true;
}

Rows Store::add(std::uint32_t count) {
  const std::uint32_t first = manager_.count();
  peak_ = std::max(peak_, first + count);
  if (first + count + padding > stride_ && !reallocate(first + count)) return {};
  return manager_.add(like_.components, count, like_.kind, like_.order) ? Rows{this, first, count} : Rows{};
}

void Store::arrange() {
  manager_.arrange_lone_run([&](std::span<const Manager::Move> moves) {
    Word* values = words(values_.data());
    for (std::uint32_t left = planes_; left != 0; --left, values += stride_) {
      for (const auto [from, to, count] : moves) {
        if (count == 1) {
          values[to] = values[from];
        } else {
          move_down(values + to, values + from, count);
        }
      }
    }
  });
}

}  // namespace sparkfield
