// The seam between running and drawing: a picture as plain data. Whatever draws it needs to know nothing of
// looks.
#pragma once

#include <optional>
#include "draw/batch.hpp"
#include "draw/scene_camera.hpp"

namespace sparkfield {

// One vertex attribute, in the buffer of its draw's instances, or in that of its material's mesh.
struct VertexInput {
  std::uint8_t size = 0;     // How many numbers. 0 for a location that is not used.
  bool is_bytes = false;     // They are bytes that stand for 0 to 1, and not floats.
  std::uint8_t divisor = 1;  // How many instances share each. 0 for the mesh's.
  std::uint16_t stride = 0;  // In bytes, as the offset is.
  std::uint32_t offset = 0;
};

// One batch in one of its materials.
struct DrawPart {
  const Material* material;
  // Where a GPU holds the instances. Otherwise they are in `DrawList::instances`.
  const gpu::Records* records;
  // Any type may come to need two attributes that its look does not. This is 1 if it has its size, and 2 if
  // its colour too.
  std::uint8_t extras;
  TableView lists;
  std::uint32_t points;              // The instances of one particle.
  std::uint32_t record_bytes;        // Of all its instances on a GPU.
  std::optional<std::uint32_t> row;  // As a Batch has it.
};

// One draw call, of all or some of a part.
struct DrawCall {
  std::uint32_t part;
  std::uint32_t instances;
  std::array<VertexInput, Material::most_inputs> inputs;  // By location in the material's shader.
  // Only a host's scene has these two. The particles to draw may be listed, from these bytes of the instances
  // on.
  std::uint32_t order = no_offset;
  Slab slab{};
  // Of a part on a compute device: it is one of so many ranges of depth, from far to near.
  std::uint16_t range = 0, ranges = 1;
};

// It is valid until the world is next changed, packed or read.
struct DrawList {
  std::span<const std::byte> instances;
  std::span<const DrawPart> parts;
  std::span<const DrawCall> draws;  // In order. None is empty.
};

}  // namespace sparkfield
