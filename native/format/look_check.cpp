#include "format/look_check.hpp"

#include "format/text.hpp"

namespace sparkfield {
namespace {

struct LookFault {
  std::string field{};
  const char* expected = nullptr;
};

LookFault fault_of(const Mesh& mesh) {
  if (mesh.type != Mesh::Type::triangles) return {};
  const std::size_t corners = mesh.positions.size() / 3;
  if (corners == 0 || (mesh.indices.empty() && corners % 3 != 0))
    return {"positions", "three corners for each triangle, or \"indices\""};
  if (!mesh.normals.empty() && mesh.normals.size() != 3 * corners)
    return {"normals", "a normal for each position"};
  if (!mesh.uvs.empty() && mesh.uvs.size() != 2 * corners) return {"uvs", "one for each position"};
  if (mesh.indices.size() % 3 != 0) return {"indices", "three for each triangle"};
  for (const float index : mesh.indices) {
    if (static_cast<std::size_t>(index) >= corners) return {"indices", "each below the number of positions"};
  }
  return {};
}

LookFault fault_of(const Look& look, const Effect& effect) {
  if (look.light && look.light->normal_map) {
    if (effect.find_image(*look.light->normal_map) == effect.images.size())
      return {"light.normalMap", "the name of an entry of \"images\""};
    if (look.mesh) return {"light.normalMap", "none for a mesh, which is lit by its own normals"};
  }
  if (look.flipbook.frame && look.flipbook.fps >= 0) return {"flipbook.frame", "either it or \"fps\""};
  if (std::get<Ramp>(look.shades).colors.size() > 4 * Ramp::most_colors)
    return {"ramp", "at most 16 colours"};
  if (look.sort && look.newest_behind) return {"newestBehind", "either it or \"sort\""};
  if (look.ribbon && (look.trail || look.sort || look.newest_behind))
    return {"ribbon", "no \"trail\", \"sort\" or \"newestBehind\" beside it"};
  if (look.mesh && look.surface) return {"surface", "none beside a mesh"};
  if (look.mesh && !look.stretch.is(0))
    return {"stretch", "none for a mesh: use \"facing\": \"velocity\" and \"height\""};
  for (std::size_t option = 0; option < look.mesh_count(); ++option) {
    LookFault fault = fault_of(look.mesh_at(option));
    if (look.mesh_at(option).solid != look.mesh->solid)
      fault = {"solid", "the same in all the meshes of a pick"};
    if (fault.expected != nullptr)
      return {(look.mesh_count() == 1 ? "mesh" : path_to("mesh.pick", option)) + "." + fault.field,
              fault.expected};
  }
  return {};
}

}  // namespace

Result<bool> check_look_rules(const Look& look, const Effect& effect, const std::string& path) {
  const LookFault fault = fault_of(look, effect);
  if (fault.expected == nullptr) return {};
  const std::string field = path + "." + fault.field;
  return Result<bool>::failure(Status::invalid_effect, field + ": expected " + fault.expected, field);
}

}  // namespace sparkfield
