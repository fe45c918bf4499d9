#pragma once

#include "runtime/pool_context.hpp"

namespace sparkfield {

// Fills work::on_mesh and the planes after it, for the newborn of a `mesh` shape. Those of a play that has no
// mesh are born at its origin. False when memory has run out.
bool sample_meshes(const PoolContext& context, const Tile& newborn);

}  // namespace sparkfield
