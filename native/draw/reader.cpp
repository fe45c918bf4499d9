#include "draw/reader.hpp"

namespace sparkfield {
namespace {

// The arrays of a reading, while they are filled.
struct ReadColumns {
  std::array<float*, column::count> starts{};
  std::size_t used = 0;

  std::array<float*, column::count> from(std::size_t particle) const {
    std::array<float*, column::count> places{};
    for (std::size_t c = 0; c < used; ++c) places[c] = starts[c] + particle * column::widths[c];
    return places;
  }

  // Closes ranks over those with an age below 0, and gives the new end.
  std::size_t drop_unseen(std::size_t first, std::size_t end) const {
    std::size_t kept = first;
    for (std::size_t i = first; i < end; ++i) {
      if (starts[column::age][i] < 0) continue;
      for (std::size_t c = 0; c < used && kept != i; ++c) {
        const std::size_t width = column::widths[c];
        std::memcpy(starts[c] + kept * width, starts[c] + i * width, width * sizeof(float));
      }
      ++kept;
    }
    return kept;
  }

  // Closes the gaps between the columns of the look.
  std::span<const float> join_look(std::size_t total) const {
    float* end = starts[column::first_of_look];
    for (std::size_t c = column::first_of_look; c < used; end += total * column::widths[c++])
      std::memmove(end, starts[c], total * column::widths[c] * sizeof(float));
    return {starts[column::first_of_look], end};
  }
};

}  // namespace

Result<Reading> Reader::read(const Picture& picture, OutputBuffer& buffer, ReadOptions options) {
  std::size_t most = OutputBuffer::spare_particles;
  picture.for_each_kind([&](const ShownKind& shown) { most += shown.count(); });
  ReadColumns columns{.used = options.look ? std::size_t{column::count} : column::first_of_look};
  std::uint64_t width = 0;
  for (std::size_t c = 0; c < columns.used; ++c) width += column::widths[c];
  if (!buffer.reserve(width * most, picture.world.budget))
    return Result<Reading>::failure(Status::out_of_memory);
  for (std::size_t c = 0, at = 0; c < columns.used; at += most * column::widths[c++])
    columns.starts[c] = buffer.data() + at;

  groups_.clear();
  std::size_t total = 0;
  bool is_whole = true;
  picture.for_each_kind([&](const ShownKind& shown) {
    const Kind::Reader& entries = options.interpolate ? shown.kind.read_drawn : shown.kind.read;
    const Drift drift = shown.drift();
    std::size_t end = total;
    const bool is_read = shown.read([&](Tile& tile, bool /*is_fading*/) {
      const auto places = columns.from(std::exchange(end, end + tile.rows.count));
      tile.instances = places.data();
      is_whole =
          is_whole && tile.run(entries.plain, drift) && (!options.look || tile.run(entries.look, drift));
    });
    is_whole = is_whole && is_read;
    if (!is_whole || end == total) return;
    if (options.interpolate) end = columns.drop_unseen(total, end);
    groups_.push_back({shown.kind.name.c_str(), static_cast<std::uint32_t>(end - total)});
    total = end;
  });
  if (!is_whole) return Result<Reading>::failure(Status::out_of_memory);
  const auto of = [&](std::size_t c) { return std::span(columns.starts[c], total * column::widths[c]); };
  return {{groups_,
           of(column::position),
           of(column::velocity),
           of(column::age),
           of(column::size),
           {words(columns.starts[column::color]), total},
           of(column::rotation),
           columns.join_look(total)}};
}

std::span<const Reading::Group> Reader::count(WorldContext& world) {
  groups_.clear();
  for (PlayingEffect* playing : world.effects.all()) {
    if (playing->plays.playing() == 0) continue;
    for (const Kind& kind : playing->effect->kinds) {
      groups_.push_back({kind.name.c_str(), playing->plays.counts().of_kind(kind.index),
                         playing->pools[kind.index].why_on_cpu({world, *playing, kind})});
    }
  }
  return groups_;
}

}  // namespace sparkfield
