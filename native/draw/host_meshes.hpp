// The particles that a host draws as instances of its own meshes.
#pragma once

#include "draw/picture.hpp"

namespace sparkfield {
class HostMeshes {
 public:
  // Those of one mesh in one layering.
  struct Group {
    const Material* material;
    Layering layering;
    List<Matrix> matrices{};
    List<std::array<float, 4>> colors{};  // sRGB.
  };

  // False when memory has run out.
  bool place(const Picture& picture, const SceneCamera& camera);
  // Some may be empty.
  std::span<const Group> groups() const { return groups_; }

 private:
  bool place(const ShownKind& shown, Tile& tile, const SceneCamera& camera);
  Group& group_of(const Material& material, Layering layering);

  List<Group> groups_;
  List<float> columns_;  // Of one tile.
};

}  // namespace sparkfield
