#include "draw/link_finder.hpp"

#include <bit>
#include <cmath>

#include "base/memory.hpp"
#include "math/vectors.hpp"
#include "math/words.hpp"

namespace sparkfield {
namespace {

// Each grid is twice as fine as the last, down to what a float can tell apart.
constexpr int finest_level = 20;
constexpr std::uint8_t settled = 255;
// Of those that start at one particle. A crowd would have hundreds.
constexpr std::uint32_t most_triangles = 32;

// A cell with more is looked at again in a grid twice as fine.
std::size_t crowd_for(std::size_t most) { return 2 * (most + 1) + 8; }
// Of the neighbours that are held at once. It also bounds the work in a row of the finest grid.
std::size_t most_seen_for(std::size_t most) { return 6 * crowd_for(most); }

// The mean of two colours, with the lesser of their alphas times `strength`.
std::uint32_t mixed(std::uint32_t a, std::uint32_t b, float strength) {
  const std::uint32_t mean_of_bytes = (a & b) + ((a ^ b) >> 1U & 0x7f7f7f7fU);
  const auto alpha = static_cast<std::uint32_t>(static_cast<float>(std::min(a, b) >> 24U) * strength);
  return (mean_of_bytes & 0xffffffU) | alpha << 24U;
}

// Moves the `n`th least to its place, with none greater before it. Ties cannot slow it.
template <class T>
void select_nth(T* items, int count, int n) {
  for (int low = 0, high = count - 1; low < high;) {
    const float pivot = items[n].square;
    int i = low;
    int j = high;
    while (i <= j) {
      while (items[i].square < pivot) ++i;
      while (pivot < items[j].square) --j;
      if (i <= j) std::swap(items[i++], items[j--]);
    }
    if (j < n) low = i;
    if (n < i) high = j;
  }
}

}  // namespace

bool LinkFinder::prepare(std::size_t count, std::size_t most) {
  count_ = count;
  most_ = most;
  // The kernel writes whole vectors.
  return reserve_blank(settings_, count + 4) && reserve_blank(pointer_colors_, count + 4) &&
         reserve_blank(triangle_colors_, count + 4) && reserve_blank(first_lines_, count + 1) &&
         reserve_blank(strengths_, count) && grid_.prepare(count, Grid::Cells::hashed(1, count)) &&
         reserve_blank(seen_, most_seen_for(most) + 1) && reserve_blank(nearest_, count * most) &&
         reserve_blank(nearest_counts_, count) && reserve_blank(line_counts_, count) &&
         reserve_blank(next_levels_, count) && reserve_blank(lines_, count * most / 2 + count);
}

// A grid shows all that lies within one cell's width. False if that is too little to tell the particle's
// reach.
bool LinkFinder::choose_neighbours(const Grid::Entry& entry, std::uint32_t bucket, int level) {
  float& reach = settings_[entry.index].reach;
  const float in_sight = level == 0 ? reach : std::min(reach, grid_.cell());
  float limit = in_sight * in_sight;
  Neighbour* const seen = seen_.data();
  std::size_t found = 0;
  const auto keep_nearest = [&] {
    select_nth(seen, static_cast<int>(found), static_cast<int>(most_));
    limit = seen[most_].square;
    found = most_ + 1;
  };
  const std::size_t most_seen = most_seen_for(most_);
  grid_.for_each_row_near(
      bucket, is_flat_, [&](std::span<const Grid::Entry> row) __attribute__((always_inline)) {
        for (const Grid::Entry& other :
             level == finest_level ? row.first(std::min(row.size(), most_seen)) : row) {
          const float x = other.x - entry.x;
          const float y = other.y - entry.y;
          const float z = other.z - entry.z;
          seen[found] = {x * x + y * y + z * z, other.index};
          found += static_cast<std::size_t>(seen[found].square < limit) &
                   static_cast<std::size_t>(&other != &entry);
          if (found == most_seen) keep_nearest();
        }
      });
  if (found <= most_ && in_sight < reach) return false;
  if (found > most_) {
    keep_nearest();
    // Never 0, which would take it out of the other grids.
    reach = std::max(std::sqrt(limit), 1e-30F);
    found = most_;
  }
  std::copy_n(seen, found, nearest_.data() + entry.index * most_);
  nearest_counts_[entry.index] = static_cast<std::uint8_t>(found);
  return true;
}

// One that holds each particle's reach, or else all the particles.
float LinkFinder::widest_cell() {
  float widest = 0;
  Box all;
  for (std::size_t i = 0; i < count_; ++i) {
    if (!(settings_[i].reach > 0)) continue;
    widest = std::max(widest, settings_[i].reach);
    const Float4 place = load(place_of(i));
    all.include({place, place});
  }
  const Float4 size = all.half_size() * 2;
  is_flat_ = size.raw[2] == 0;
  return std::min(widest, 1.01F * std::max({size.raw[0], size.raw[1], size.raw[2]}));
}

void LinkFinder::choose_in_grid(int level, float widest, bool is_getting_finer) {
  const auto is_left = [&](std::size_t i) { return settings_[i].reach > 0; };
  const FunctionRef<bool(std::size_t)> is_included = is_left;
  grid_.sort(places_, count_,
             Grid::Cells::hashed(std::max(widest / static_cast<float>(1U << level), 1e-12F), count_),
             &is_included);

  for (const Grid::Entry& entry : grid_.entries()) {
    std::uint8_t& next = next_levels_[entry.index];
    if (next != level) continue;
    const std::uint32_t bucket = grid_.bucket(entry);
    if (is_getting_finer && level < finest_level && grid_.count_in(bucket) > crowd_for(most_)) {
      ++next;
    } else if (choose_neighbours(entry, bucket, level)) {
      next = settled;

    } else {
      --next;
    }
  }
}

// A particle in a crowd goes down to a grid in which it is in none. If it then sees too few, it goes back up.
void LinkFinder::choose_all_neighbours() {
  for (std::size_t i = 0; i < count_; ++i) {
    LinkSettings& settings = settings_[i];
    if (place_of(i)[3] < 0) settings.reach = settings.pointer_reach = 0;  // It is hidden.
    next_levels_[i] = settings.reach > 0 ? 0 : settled;
    nearest_counts_[i] = line_counts_[i] = 0;
  }
  const float widest = widest_cell();
  if (!(widest > 0)) return;
  const auto is_awaited = [&](int level) {
    return std::memchr(next_levels_.data(), level, count_) != nullptr;
  };
  int level = 0;
  for (; is_awaited(level); ++level) choose_in_grid(level, widest, true);
  while (level-- != 0) {
    if (is_awaited(level)) choose_in_grid(level, widest, false);
  }
}

std::uint32_t LinkFinder::find(const float* places, const std::optional<Vec3>& pointer) {
  places_ = places;
  pointer_ = pointer.value_or(Vec3{});
  choose_all_neighbours();
  line_count_ = 0;
  for (std::uint32_t from = 0; from < count_; ++from) {
    first_lines_[from] = static_cast<std::uint32_t>(line_count_);
    for (std::size_t k = 0; k < nearest_counts_[from]; ++k) {
      const auto [square, to] = nearest_[from * most_ + k];
      if (to < from || square == 0) continue;
      const float strength = 1 - std::sqrt(square) / std::min(settings_[from].reach, settings_[to].reach);
      if (strength <= 0 || std::max(line_counts_[from], line_counts_[to]) == most_) continue;
      ++line_counts_[from];
      ++line_counts_[to];
      lines_[line_count_++] = {from, to, strength};
    }
    if (!pointer) continue;
    const float* const p = place_of(from);
    const float length = norm(vector_of(pointer_[0] - p[0], pointer_[1] - p[1], pointer_[2] - p[2]));
    const float reach = settings_[from].pointer_reach;
    if (length < reach) lines_[line_count_++] = {from, from, 1 - length / reach};
  }
  return first_lines_[count_] = static_cast<std::uint32_t>(line_count_);
}

// Lines run to later particles, so each triangle is met once.
void LinkFinder::for_each_triangle(FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t, float)> f) {
  const auto lines_from = [&](std::uint32_t particle) {
    return std::span<const Line>(lines_.data() + first_lines_[particle],
                                 lines_.data() + first_lines_[particle + 1]);
  };
  std::fill_n(strengths_.data(), count_, 0.F);
  for (std::uint32_t a = 0; a < count_; ++a) {
    for (const Line& line : lines_from(a)) strengths_[line.to] = line.strength;
    std::uint32_t found = 0;
    for (const Line& first : lines_from(a)) {
      if (first.to == a || found >= most_triangles) continue;
      for (const Line& second : lines_from(first.to)) {
        if (second.to != second.from && strengths_[second.to] > 0 && found++ < most_triangles)
          f(a, first.to, second.to, std::min({first.strength, second.strength, strengths_[second.to]}));
      }
    }
    for (const Line& line : lines_from(a)) strengths_[line.to] = 0;
  }
}

std::uint32_t LinkFinder::count_triangles() {
  std::uint32_t count = 0;
  for_each_triangle([&](std::uint32_t, std::uint32_t, std::uint32_t, float) { ++count; });
  return count;
}

void LinkFinder::write(float* buffer, const Batch& dots, const Batch& lines) {
  places_ = dots.array(buffer, Attribute::position);  // The buffer may have moved, to make room.
  float* const start = lines.array(buffer, Attribute::position);
  float* const span = lines.array(buffer, Attribute::velocity);
  float* const other_span = lines.has(Attribute::pivot) ? lines.array(buffer, Attribute::pivot) : nullptr;
  float* const widths = lines.array(buffer, Attribute::size);
  Word* const colors = words(lines.array(buffer, Attribute::color));
  std::size_t i = 0;
  const auto add = [&](std::uint32_t from, const float* end, float width, std::uint32_t color) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      start[4 * i + axis] = place_of(from)[axis];
      span[3 * i + axis] = end[axis] - place_of(from)[axis];
    }
    start[4 * i + 3] = 0;
    if (lines.has(Attribute::play))
      words(lines.array(buffer, Attribute::play))[i] = words(dots.array(buffer, Attribute::play))[from];
    widths[i] = width;
    colors[i++] = color;
  };

  if (other_span != nullptr) {
    std::fill_n(other_span, 3 * std::size_t{lines.count}, 0.F);
    for_each_triangle([&](std::uint32_t a, std::uint32_t b, std::uint32_t c, float weakest) {
      for (std::size_t axis = 0; axis < 3; ++axis)
        other_span[3 * i + axis] = place_of(c)[axis] - place_of(a)[axis];
      const auto color_of = [&](std::uint32_t k) {
        return std::bit_cast<std::uint32_t>(triangle_colors_[k]);
      };
      add(a, place_of(b), 0,
          mixed(mixed(color_of(a), color_of(b), 1), color_of(c), std::min(32 * weakest, 1.F)));
    });
  }
  for (const auto& [from, to, strength] : std::span(lines_.data(), line_count_)) {
    const auto a = to == from ? std::bit_cast<std::uint32_t>(pointer_colors_[from]) : settings_[from].color;
    add(from, to == from ? pointer_.data() : place_of(to), (settings_[from].width + settings_[to].width) / 2,
        mixed(a, to == from ? a : settings_[to].color, strength));
  }
}

}  // namespace sparkfield
