#include "runtime/collider_set.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "compiled/bitmap.hpp"

namespace sparkfield {

// `nowhere` if there is none.
std::uint32_t ColliderSet::place_of(ColliderId id) const {
  const Body* const body =
      std::partition_point(bodies_.begin(), bodies_.end(), [&](const Body& b) { return b.id < id; });
  const bool is_there = body != bodies_.end() && body->id == id && !body->is_removed;
  return is_there ? static_cast<std::uint32_t>(body - bodies_.begin()) : nowhere;
}

const ColliderSet::Body* ColliderSet::find_body(ColliderId id) const {
  const std::uint32_t place = place_of(id);
  return place != nowhere ? &bodies_[place] : nullptr;
}

const WorldCollider* ColliderSet::find(ColliderId id) const {
  const Body* const body = find_body(id);
  return body != nullptr ? &body->collider : nullptr;
}

// What is not finite, or is flattened to nothing, stays as it was.
void ColliderSet::Body::place() {
  const Float4 own_turn = turn_of(collider.quaternion, collider.rotation);
  solid = collider;
  if (!parent) target = {vector_of(collider.center), own_turn};
  if (parent) {
    const auto held = [](double x) {
      return std::isnan(x) ? 0
                           : static_cast<float>(std::clamp<double>(x, -limits::magnitude, limits::magnitude));
    };
    const auto rounded = [&](const Double3& v) { return vector_of(held(v[0]), held(v[1]), held(v[2])); };
    std::array<Double3, 3> axes = axes_of(std::bit_cast<Quaternion>(own_turn));
    Vec3 scale;
    for (std::size_t k = 0; k < 3; ++k)
      scale[k] = held(length_of(axes[k] = transform_vector(*parent, axes[k])));
    const Double3 center =
        transform_point(*parent, {collider.center[0], collider.center[1], collider.center[2]});
    if (std::isfinite(length_of(center))) target.center = rounded(center);
    if (const std::optional<Double4> turn = turn_of_axes(axes[0], axes[1]))
      target.turn = vector_of(held((*turn)[0]), held((*turn)[1]), held((*turn)[2]), held((*turn)[3]));

    const bool is_ball = collider.type == WorldCollider::Type::sphere;
    solid.radius = held(collider.radius * std::max({scale[0], is_ball ? scale[1] : 0, scale[2]}));
    solid.length = held(collider.length * scale[1]);
    for (std::size_t k = 0; k < 3; ++k) {
      solid.size[k] = held(collider.size[k] * scale[k]);
      solid.normal[k] /= std::max(1e-6F, scale[k]);
    }
    // The turn keeps x and y, so a mirror shows in z.
    if (inner(outer(rounded(axes[0]), rounded(axes[1])), rounded(axes[2])) < 0) {
      solid.normal[2] *= -1;
      if (collider.mesh) solid.size[2] *= -1;
    }
  }
  own_bounds = solid.own_bounds();
}

void ColliderSet::add(ColliderId id, const WorldCollider& collider,
                      const std::optional<ParentMatrix>& parent) {
  types_ |= 1U << static_cast<unsigned>(collider.type);
  recent_.push_back(static_cast<std::uint32_t>(bodies_.size()));
  if (collider.type == WorldCollider::Type::plane) planes_.push_back(recent_.back());
  bodies_.push_back({.id = id, .collider = collider, .parent = parent});
  meshes_ += collider.mesh ? 1 : 0;
  bodies_.back().place();
  jump(bodies_.back());
}

void ColliderSet::unsettle(std::uint32_t place) {
  is_built_ = false;
  Body& body = bodies_[place];
  if (body.leaf == nowhere) return;
  settled_tree_.disable(std::exchange(body.leaf, nowhere));
  recent_.push_back(place);
}

void ColliderSet::set_off(std::uint32_t place) {
  unsettle(place);
  Body& body = bodies_[place];
  const Float4 size = body.solid.mesh_scale();
  body.place();
  if (body.solid.mesh) body.old_size = body.old_size * abs(size / body.solid.mesh_scale());
  body.deadline = -1;
  if (!std::exchange(body.is_moving, true)) movers_.push_back(place);
}

// One that is not at its target is among the recent already.
void ColliderSet::jump(Body& body) {
  body.was = body.now = body.target;
  body.old_size = 1;
  body.deadline = 0;
  is_built_ = false;
}

void ColliderSet::set(ColliderId id, const WorldCollider& collider) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere) return;
  bodies_[place].collider = collider;
  set_off(place);
}

void ColliderSet::follow(ColliderId id, const ParentMatrix& parent, bool jumps) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere || !bodies_[place].parent) return;
  Body& body = bodies_[place];
  jumps |= std::exchange(body.is_to_jump, false);
  if (is_same(parent, *body.parent)) return;
  body.parent = parent;
  set_off(place);
  if (jumps) jump(body);
}

void ColliderSet::teleport(ColliderId id) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere) return;
  jump(bodies_[place]);
  bodies_[place].is_to_jump = true;
}

void ColliderSet::remove(ColliderId id) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere) return;
  unsettle(place);
  Body& body = bodies_[place];
  meshes_ -= body.collider.mesh ? 1 : 0;
  body.collider = body.solid = {};
  body.deadline = 0;
  body.is_removed = true;
  if (++removed_ > size()) drop_removed();
}

void ColliderSet::shift(const Vec3& origin) {
  for (Body& body : bodies_) {
    if (body.parent) sparkfield::shift(*body.parent, origin);
    for (std::size_t axis = 0; axis < 3 && !body.parent; ++axis) body.collider.center[axis] -= origin[axis];
    for (Transform* transform : {&body.was, &body.now, &body.target})
      transform->center = transform->center - vector_of(origin);
  }
  drop_removed();
  is_built_ = false;
}

// It leaves all the others recent.
void ColliderSet::drop_removed() {
  bodies_.erase_if([](const Body& body) { return body.is_removed; });
  removed_ = 0;
  settled_tree_.clear();
  recent_.clear();
  movers_.clear();
  planes_.clear();
  for (std::uint32_t place = 0; place < bodies_.size(); ++place) {
    bodies_[place].leaf = nowhere;
    recent_.push_back(place);
    if (bodies_[place].is_moving) movers_.push_back(place);
    if (bodies_[place].collider.type == WorldCollider::Type::plane) planes_.push_back(place);
  }
}

void ColliderSet::set_deadlines(double seconds, bool for_all) {
  for (const std::uint32_t place : movers_) {
    double& deadline = bodies_[place].deadline;
    if (deadline < 0 || (for_all && deadline > 0)) deadline = seconds > 0 ? seconds : -1;
  }
}

void ColliderSet::approach_targets(double seconds) {
  for (const std::uint32_t place : movers_) {
    Body& body = bodies_[place];
    if (body.deadline <= 0) continue;
    const auto share = static_cast<float>(seconds / body.deadline);
    const Float4 turn = body.target.turn * (inner(body.target.turn, body.now.turn) < 0 ? -1 : 1);
    const bool arrives = share > 1 - 1e-5F;
    body.now = arrives ? body.target
                       : Transform{mix(body.now.center, body.target.center, share),
                                   direction_of(mix(body.now.turn, turn, share))};
    body.deadline = arrives ? 0 : body.deadline - seconds;
    is_built_ = false;
  }
}

void ColliderSet::settle() {
  movers_.erase_if([&](std::uint32_t place) {
    Body& body = bodies_[place];
    body.was = body.now;
    body.old_size = 1;
    body.is_moving = body.deadline != 0;
    is_built_ = false;
    return !body.is_moving;
  });
}

Box ColliderSet::Body::swept_bounds() const {
  Box own = own_bounds;
  own.include({own_bounds.low * old_size, own_bounds.high * old_size});
  Box bounds;
  for (const Transform& transform : {was, now}) {
    const Float4 center = transform.to_world(own.center());
    Float4 half = 1e-4F + 1e-5F * (norm(center) + norm(own.half_size()));
    for (const Float4 axis : {vector_of(1, 0, 0), vector_of(0, 1, 0), vector_of(0, 0, 1)})
      half = half + abs(turned(own.half_size() * axis, transform.turn));
    bounds.include({center - half, center + half});
  }
  return bounds;
}

void ColliderSet::build(Bvh& tree, std::span<const std::uint32_t> places) {
  tree.clear();
  leaves_.clear();
  for (const std::uint32_t place : places) {
    const Body& body = bodies_[place];
    if (body.collider.type == WorldCollider::Type::plane) {
      tree.add_loose(body.swept_bounds(), place);
    } else {
      leaves_.push_back({body.swept_bounds(), 0, place});
    }
  }
  tree.add_tree(leaves_);
}

std::array<const Bvh*, 2> ColliderSet::trees() {
  if (!is_built_) build_trees();
  return {&settled_tree_, &recent_tree_};
}

void ColliderSet::build_trees() {
  revision_ = next_version();
  for (List<std::uint32_t>* places : {&recent_, &planes_})
    places->erase_if([&](std::uint32_t place) { return bodies_[place].is_removed; });
  for (const std::uint32_t place : recent_) wasted_ += bodies_[place].is_moving ? 0 : 1;
  if (2 * wasted_ > size()) {
    wasted_ = 0;
    drop_removed();
    recent_.erase_if([&](std::uint32_t place) { return bodies_[place].is_moving; });
    build(settled_tree_, recent_);
    for (std::uint32_t node = 0; node < settled_tree_.size(); ++node) {
      if (settled_tree_[node].item != Bvh::branch) bodies_[settled_tree_[node].item].leaf = node;
    }
    recent_ = movers_;
  }
  build(recent_tree_, recent_);
  is_built_ = true;
}

}  // namespace sparkfield
