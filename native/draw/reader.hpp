#pragma once

#include <span>

#include "compiled/columns.hpp"
#include "draw/output_buffer.hpp"
#include "draw/picture.hpp"

namespace sparkfield {

struct ReadOptions {
  bool interpolate = false;  // They are as they are drawn, and not as the last step left them.
  bool look = false;
};

// The visible particles, as arrays. Valid until the next `pack` or `read`.
struct Reading {
  struct Group {
    const char* particle;
    std::uint32_t count;
    const char* why_on_cpu = nullptr;  // Only from `World::count_by_kind`.
  };

  std::span<const Group> groups;    // In the order of the arrays.
  std::span<const float> position;  // x, y, z
  std::span<const float> velocity;  // x, y, z
  std::span<const float> age;
  std::span<const float> size;
  std::span<const std::uint32_t> color;  // RGBA bytes, red lowest.
  std::span<const float> rotation;       // Degrees.
  // If it was asked for: the columns from `column::first_of_look` on, end to end.
  std::span<const float> look;
};

// Lays a world's particles out for reading.
class Reader {
 public:
  Result<Reading> read(const Picture& picture, OutputBuffer& buffer, ReadOptions options);
  std::span<const Reading::Group> count(WorldContext& world);

 private:
  List<Reading::Group> groups_;
};

}  // namespace sparkfield
