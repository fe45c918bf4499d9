// Lays a world's particles out for reading.
#include "world/packer.hpp"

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

Result<Reading> Packer::read(State& state, Workspace& workspace, ReadOptions options) {
  const float lag = options.interpolate ? static_cast<float>(state.lag) : 0;
  const std::span<const Census::Group> groups = census_.take_shown(state, lag > 0);
  std::size_t room = spare_particles;
  for (const Census::Group& group : groups) room += is_drawn(group) ? group.count : 0;
  ReadColumns columns{.used = options.look ? std::size_t{column::count} : column::first_of_look};
  std::size_t width = 0;
  for (std::size_t c = 0; c < columns.used; ++c) width += column::widths[c];
  if (!reserve(width * room, state.live)) return Result<Reading>::failure(Status::out_of_memory);
  for (std::size_t c = 0, at = 0; c < columns.used; at += room * column::widths[c++])
    columns.starts[c] = &buffer_[at];

  groups_.clear();
  std::size_t total = 0;
  bool is_read = true;
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    const Kind::Reader& reader = options.interpolate ? group.kind->read_drawn : group.kind->read;
    const Drift drift = options.interpolate ? drift_as_drawn(group, lag) : group.owed();
    census_.for_each_tile(group, workspace, [&](Tile& tile, std::size_t before) {
      const auto places = columns.from(total + before);
      tile.instances = places.data();
      is_read = is_read && tile.run(reader.plain, drift) && (!options.look || tile.run(reader.look, drift));
    });
    if (!is_read) return Result<Reading>::failure(Status::out_of_memory);
    const std::size_t end =
        options.interpolate ? columns.drop_unseen(total, total + group.count) : total + group.count;
    groups_.push_back({group.kind->type->name.c_str(), static_cast<std::uint32_t>(end - total)});
    total = end;
  }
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

}  // namespace sparkfield
