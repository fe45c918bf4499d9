// A world's batches, for web/src/world/batches.ts. An object for each would cross the boundary once a
// field, in every frame. So they lie in memory as a table, and `batchColumns` names its columns.
#include <bit>

#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

// All but the counts, the blend and the flag are the addresses of arrays, and 0 where there is none.
struct BatchRow {
  std::uint32_t count, blend, links, trail_points;
  std::uint32_t particle, size_curve, color_curve;
  std::array<std::uint32_t, attribute_count> attributes;
};

constexpr std::uint32_t row_length = sizeof(BatchRow) / sizeof(std::uint32_t);

BatchRow row_of(const Batch& batch, std::span<const std::byte> data) {
  BatchRow row{
      .count = batch.count,
      .blend = static_cast<std::uint32_t>(batch.drawable->blend),
      .links = batch.is_links,
      .trail_points = batch.drawable->strip_points,
      .particle = address_of(batch.particle),
      .size_curve = address_of(batch.drawable->curves.size.data()),
      .color_curve = address_of(batch.drawable->curves.color.data()),
      .attributes = {},
  };
  for (std::size_t a = 0; a < attribute_count; ++a) {
    if (batch.offsets[a] != no_offset) row.attributes[a] = address_of(data.data() + batch.offsets[a]);
  }
  return row;
}

// A row in which each field holds the number of its own column.
BatchRow column_numbers() {
  std::array<std::uint32_t, row_length> numbers{};
  for (std::uint32_t i = 0; i < row_length; ++i) numbers[i] = i;
  return std::bit_cast<BatchRow>(numbers);
}

std::uint32_t first_attribute(const BatchRow& row) { return row.attributes[0]; }

class BatchTable {
 public:
  Status pack(World& world, float x, float y, float z) {
    const Result<Instances> packed = world.pack({x, y, z});
    rows_.clear();
    for (const Batch& batch : packed.value.batches) rows_.push_back(row_of(batch, packed.value.data));
    return packed.status;
  }

  [[nodiscard]] std::uint32_t address() const { return address_of(rows_.data()); }
  [[nodiscard]] std::uint32_t rows() const { return rows_.size(); }

 private:
  List<BatchRow> rows_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(batch_table) {
  emscripten::class_<BatchTable>("BatchTable")
      .constructor<>()
      .function("pack(world, x, y, z)", &BatchTable::pack)
      .function("address", &BatchTable::address)
      .function("rows", &BatchTable::rows);

  emscripten::value_object<BatchRow>("BatchColumns")
      .field("count", &BatchRow::count)
      .field("blend", &BatchRow::blend)
      .field("links", &BatchRow::links)
      .field("trailPoints", &BatchRow::trail_points)
      .field("particle", &BatchRow::particle)
      .field("sizeCurve", &BatchRow::size_curve)
      .field("colorCurve", &BatchRow::color_curve)
      .field("attributes", &first_attribute, &no_setter<BatchRow, std::uint32_t>);
  emscripten::function("batchColumns", &column_numbers);
  emscripten::constant("batchRowLength", row_length);
  emscripten::constant("curveSamples", Curves::samples);
}

}  // namespace sparkfield::bindings
