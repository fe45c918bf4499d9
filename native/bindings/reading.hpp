#pragma once

#include "bindings/js_types.hpp"
#include "world/packer.hpp"

namespace sparkfield::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(GroupList);

GroupList list_groups(std::span<const Reading::Group> groups);

}  // namespace sparkfield::bindings
