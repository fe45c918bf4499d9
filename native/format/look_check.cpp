#include "format/look_check.hpp"

namespace sparkfield {
namespace {

struct LookFault {
  const char* field = nullptr;
  const char* expected = nullptr;
};

LookFault fault_of(const Mesh& mesh) {
  if (mesh.type != Mesh::Type::triangles) return {};
  const std::size_t corners = mesh.positions.size() / 3;
  if (corners == 0 || (mesh.indices.empty() && corners % 3 != 0))
    return {"mesh.positions", "three corners for each triangle, or \"indices\""};
  if (!mesh.normals.empty() && mesh.normals.size() != 3 * corners)
    return {"mesh.normals", "a normal for each position"};
  if (!mesh.uvs.empty() && mesh.uvs.size() != 2 * corners) return {"mesh.uvs", "one for each position"};
  if (mesh.indices.size() % 3 != 0) return {"mesh.indices", "three for each triangle"};
  for (const float index : mesh.indices) {
    if (static_cast<std::size_t>(index) >= corners)
      return {"mesh.indices", "each below the number of positions"};
  }
  return {};
}

LookFault fault_of(const Look& look) {
  if (look.ramp.size() > 4 * Look::most_ramp_colors) return {"ramp", "at most 16 colours"};
  if (look.sort && look.newest_behind) return {"newestBehind", "either it or \"sort\""};
  if (look.ribbon && (look.trail || look.sort || look.newest_behind))
    return {"ribbon", "no \"trail\", \"sort\" or \"newestBehind\" beside it"};
  if (look.mesh && !look.stretch.is(0))
    return {"stretch", "none for a mesh: use \"facing\": \"velocity\" and \"height\""};
  return look.mesh ? fault_of(*look.mesh) : LookFault{};
}

}  // namespace

Result<bool> check_look_rules(const Look& look, const std::string& path) {
  const LookFault fault = fault_of(look);
  if (fault.field == nullptr) return {};
  const std::string field = path + "." + fault.field;
  return Result<bool>::failure(Status::invalid_effect, field + ": expected " + fault.expected, field);
}

}  // namespace sparkfield
