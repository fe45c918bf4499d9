#pragma once

#include "compiled/material.hpp"
#include "effect/mesh.hpp"

namespace sparkfield {

// Three for each triangle of a mesh.
List<MeshVertex> mesh_vertices(const Mesh& mesh, bool is_solid);

}  // namespace sparkfield
