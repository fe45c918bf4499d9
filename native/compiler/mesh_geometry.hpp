#pragma once

#include "compiled/material.hpp"
#include "effect/look.hpp"

namespace sparkfield {

// Three for each triangle of the look's mesh.
List<MeshVertex> mesh_vertices(const Look& look);

}  // namespace sparkfield
