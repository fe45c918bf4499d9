// A sprite's material as two whole shaders, for a camera that looks along -z at a plain canvas. All that
// other cameras and targets need folds away.
#pragma once

#include <string>

#include "compiled/material.hpp"

namespace sparkfield::standalone {

// The floats of the one uniform block, as web/src/standalone/painter.ts fills it.
namespace block {
inline constexpr std::size_t view = 0;
inline constexpr std::size_t projection = 16;
inline constexpr std::size_t height = 32;
inline constexpr std::size_t is_light_pass = 33;
// Those of its textures in turn. Then the lists of the play, if pixels read them, and the look's numbers.
inline constexpr std::size_t sheets = 34;
// What every WebGL2 device takes.
inline constexpr std::size_t most = 4096;
}  // namespace block

// One float of an instance.
struct InstanceValue {
  Attribute attribute;
  int part;

  bool operator==(const InstanceValue&) const = default;
};

struct Shaders {
  std::string vertex, fragment;  // Each lacks its version and precisions.
  List<InstanceValue> instance;  // Four to a location. The position comes first.
  List<float> numbers;
  std::size_t first_list = 0, first_number = 0;  // In the block.
};

Shaders shaders_of(const Drawable& look, std::size_t list_numbers);

}  // namespace sparkfield::standalone
