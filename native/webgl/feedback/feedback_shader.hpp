// The GLSL that runs a pass by transform feedback, with one vertex for each record.
#pragma once

#include "runtime/gpu/passes.hpp"
#include "webgl/programs.hpp"

namespace sparkfield::render {

// The play table is a texture of this width, with the fields of each play side by side.
inline constexpr std::size_t table_width = 2048;

// Starts linking it. Its text holds none of the effect's numbers, so passes of one structure share it.
std::shared_ptr<ShaderProgram> link_pass(Programs& programs, const gpu::Pass& pass);

}  // namespace sparkfield::render
