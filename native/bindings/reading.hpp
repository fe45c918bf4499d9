#pragma once

#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(GroupList);

GroupList list_groups(std::span<const Reading::Group> groups);
Result<Reading> read_world(World& world, bool interpolate, bool look);

}  // namespace sparkfield::bindings
