#include "math/frame.hpp"

#include "math/trig.hpp"

namespace sparkfield {

Turn Turn::from_degrees(std::size_t count, const Lanes3& degrees) {
  if (degrees.is_zero()) return {};
  const Planes3 axis = Planes3::take();
  float* const w = Scratch::take();
  const bool varies = degrees.varies();
  each_vector(varies ? count : 1, [&](std::size_t i) {
    std::array<Float4, 6> waves;
    for (std::size_t k = 0; k < waves.size(); ++k) {
      const Float4 half = degrees[k / 2].at(i) * (turns_per_degree / 2);
      waves[k] = sin_turns(k % 2 == 0 ? half : half + 0.25F);
    }
    const auto [sx, cx, sy, cy, sz, cz] = waves;
    axis.set(i, {sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz, cx * cy * sz - sx * sy * cz});
    store(w + i, cx * cy * cz + sx * sy * sz);
  });
  return varies ? Turn{axis.lanes(), Lanes::of(w)} : Turn{{{axis[0][0], axis[1][0], axis[2][0]}}, *w};
}

void Turn::apply(std::size_t count, Planes3 vectors, bool inverse) const {
  if (is_none()) return;
  const float way = inverse ? -1 : 1;
  each_vector(count, [&](std::size_t i) {
    const Vec3x4 q = axis.at(i);
    const Vec3x4 v = vectors.at(i);
    const Vec3x4 t = cross(q, v) * 2;
    vectors.set(i, v + t * (w.at(i) * way) + cross(q, t));
  });
}

// The basis is that of Duff et al., "Building an Orthonormal Basis, Revisited", with y for z.
void turn_up_to(std::size_t count, Planes3 vectors, const Lanes3& heading) {
  each_vector(count, [&](std::size_t i) {
    const Vec3x4 up = heading.at(i);
    const Float4 s = sign(up.y);
    const Float4 a = -1 / (s + up.y);
    const Float4 b = up.x * up.z * a;
    const Vec3x4 right{1 + s * up.x * up.x * a, -(s * up.x), s * b};
    const Vec3x4 front{b, -up.z, s + up.z * up.z * a};
    const Vec3x4 v = vectors.at(i);
    vectors.set(i, right * v.x + up * v.y + front * v.z);
  });
}

void Frame::vectors_to_world(std::size_t count, Planes3 vectors) const {
  turn.apply(count, vectors);
  if (!scale.is(1)) scale_add(vectors, count, vectors.lanes(), scale, {});
}

void Frame::vectors_to_local(std::size_t count, Planes3 vectors) const {
  turn.apply(count, vectors, true);
  if (scale.is(1)) return;
  for (float* plane : vectors) {
    each_vector(count, [&](std::size_t i) { store(plane + i, load(plane + i) / scale.at(i)); });
  }
}

void Frame::points_to_world(std::size_t count, Planes3 points) const {
  vectors_to_world(count, points);
  if (!origin.is_zero()) scale_add(points, count, origin, 1, points.lanes());
}

void Frame::points_to_local(std::size_t count, Planes3 points) const {
  if (!origin.is_zero()) scale_add(points, count, origin, -1, points.lanes());
  vectors_to_local(count, points);
}

}  // namespace sparkfield
