#pragma once

#include "bindings/js_types.hpp"
#include "runtime/plays/mesh_emitter.hpp"

namespace sparkfield::bindings {

// From a `WiredMesh`, or none from undefined. It has no mesh if memory has run out.
std::optional<MeshEmitter> mesh_emitter_of(const val& given);

}  // namespace sparkfield::bindings
