#include "compiler/mesh_geometry.hpp"

#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "math/simd.hpp"
#include "math/trig.hpp"

namespace sparkfield {
namespace {

// A point of the profile that is swept around y.
struct Profile {
  float radius, height, outward, upward;
};

float sine_of(float turns) { return sin_turns(Float4(turns)).raw[0]; }

void add_grid(List<MeshVertex>& corners, int columns, int rows, FunctionRef<MeshVertex(float, float)> at) {
  static constexpr std::array<std::array<int, 2>, 6> quad{{{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}};
  for (int cell = 0; cell < columns * rows; ++cell) {
    const int row = cell / columns;
    for (const auto& [right, down] : quad) {
      corners.push_back(at(static_cast<float>(cell % columns + right) / static_cast<float>(columns),
                           static_cast<float>(row + down) / static_cast<float>(rows)));
    }
  }
}

// The picture's middle is at +z, and its seam behind.
void add_swept(List<MeshVertex>& corners, int columns, int rows, FunctionRef<Profile(float)> profile) {
  add_grid(corners, columns, rows, [&](float u, float v) {
    const auto [radius, height, outward, upward] = profile(v);
    const float x = -sine_of(u);
    const float z = -sine_of(u + 0.25F);
    return MeshVertex{{radius * x, height, radius * z}, u, {outward * x, upward, outward * z}, v};
  });
}

void add_box(List<MeshVertex>& corners) {
  // The right and the top of each face.
  static constexpr std::array<std::array<Vec3, 2>, 6> faces{{{{{1, 0, 0}, {0, 1, 0}}},
                                                             {{{-1, 0, 0}, {0, 1, 0}}},
                                                             {{{0, 0, -1}, {0, 1, 0}}},
                                                             {{{0, 0, 1}, {0, 1, 0}}},
                                                             {{{1, 0, 0}, {0, 0, -1}}},
                                                             {{{1, 0, 0}, {0, 0, 1}}}}};
  for (const auto& face : faces) {
    add_grid(corners, 1, 1, [&](float u, float v) {
      const auto& [right, top] = face;
      MeshVertex corner{{}, u, {}, v};
      for (std::size_t k = 0; k < 3; ++k) {
        corner.normal[k] = right[(k + 1) % 3] * top[(k + 2) % 3] - right[(k + 2) % 3] * top[(k + 1) % 3];
        corner.position[k] = corner.normal[k] / 2 + right[k] * (u - 0.5F) + top[k] * (0.5F - v);
      }
      return corner;
    });
  }
}

// Several rows keep the picture from shearing where the radius changes.
void add_tube(List<MeshVertex>& corners, float top, float bottom, bool has_ends) {
  const int columns = has_ends ? 24 : 48;
  add_swept(corners, columns, top == bottom || has_ends ? 1 : 6, [&](float v) {
    return Profile{top + (bottom - top) * v, 0.5F - v, 1, bottom - top};
  });
  if (!has_ends) return;
  add_swept(corners, columns, 1, [&](float v) { return Profile{top * v, 0.5F, 0, 1}; });
  add_swept(corners, columns, 1, [&](float v) { return Profile{bottom * (1 - v), -0.5F, 0, -1}; });
}

void add_given(List<MeshVertex>& corners, const Mesh& mesh) {
  const std::size_t count = mesh.indices.empty() ? mesh.positions.size() / 3 : mesh.indices.size();
  for (std::size_t k = 0; k < count; ++k) {
    const std::size_t i = mesh.indices.empty() ? k : static_cast<std::size_t>(mesh.indices[k]);
    const auto vector = [&](const std::vector<float>& table) {
      return table.empty() ? Vec3{} : Vec3{table[3 * i], table[3 * i + 1], table[3 * i + 2]};
    };
    const auto uv = [&](std::size_t axis) { return mesh.uvs.empty() ? 0.5F : mesh.uvs[2 * i + axis]; };
    corners.push_back({vector(mesh.positions), uv(0), vector(mesh.normals), uv(1)});
    if (k % 3 != 2) continue;

    MeshVertex* const face = &corners[k - 2];
    const auto edge = [&](std::size_t to, std::size_t axis) {
      return face[to].position[axis % 3] - face[0].position[axis % 3];
    };
    Vec3 flat{};
    for (std::size_t a = 0; a < 3; ++a)
      flat[a] = edge(1, a + 1) * edge(2, a + 2) - edge(1, a + 2) * edge(2, a + 1);
    for (MeshVertex& corner : std::span(face, 3)) {
      if (corner.normal == Vec3{}) corner.normal = flat;
    }
  }
}

}  // namespace

List<MeshVertex> mesh_vertices(const Mesh& mesh, bool is_solid) {
  List<MeshVertex> corners;
  switch (mesh.type) {
    case Mesh::Type::box:
      add_box(corners);
      break;
    case Mesh::Type::ball:
      add_swept(corners, is_solid ? 20 : 40, is_solid ? 10 : 20, [](float v) {
        const float outward = sine_of(v / 2);
        const float upward = sine_of(v / 2 + 0.25F);
        return Profile{outward / 2, upward / 2, outward, upward};
      });
      break;
    case Mesh::Type::ring:
      add_swept(corners, 64, 4, [&](float v) { return Profile{(1 + (mesh.inner - 1) * v) / 2, 0, 0, 1}; });
      break;
    case Mesh::Type::cylinder:
      add_tube(corners, mesh.top / 2, mesh.bottom / 2, is_solid);
      break;
    case Mesh::Type::cone:
      add_tube(corners, 0, 0.5F, is_solid);
      break;
    case Mesh::Type::triangles:
      add_given(corners, mesh);
      break;
  }
  return corners;
}

}  // namespace sparkfield
