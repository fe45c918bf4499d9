#include "runtime/collider_set.hpp"

#include <algorithm>

namespace sparkfield {

// `nowhere` if there is none.
std::uint32_t ColliderSet::place_of(ColliderId id) const {
  const Body* const body =
      std::partition_point(bodies_.begin(), bodies_.end(), [&](const Body& b) { return b.id < id; });
  const bool is_there = body != bodies_.end() && body->id == id && !body->is_removed;
  return is_there ? static_cast<std::uint32_t>(body - bodies_.begin()) : nowhere;
}

const WorldCollider* ColliderSet::find(ColliderId id) const {
  const std::uint32_t place = place_of(id);
  return place != nowhere ? &bodies_[place].collider : nullptr;
}

void ColliderSet::add(ColliderId id, const WorldCollider& collider) {
  const Transform transform = Transform::of(collider);
  recent_.push_back(static_cast<std::uint32_t>(bodies_.size()));
  if (collider.type == WorldCollider::Type::plane) planes_.push_back(recent_.back());
  bodies_.push_back({id, collider, transform, transform, transform, collider.own_bounds()});
  is_built_ = false;
}

void ColliderSet::unsettle(std::uint32_t place) {
  is_built_ = false;
  Body& body = bodies_[place];
  if (body.leaf == nowhere) return;
  settled_tree_.disable(std::exchange(body.leaf, nowhere));
  recent_.push_back(place);
}

void ColliderSet::set(ColliderId id, const WorldCollider& collider) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere) return;
  unsettle(place);
  Body& body = bodies_[place];
  body.collider = collider;
  body.own_bounds = collider.own_bounds();
  body.target = Transform::of(collider);
  body.deadline = -1;
  if (!std::exchange(body.is_moving, true)) movers_.push_back(place);
}

void ColliderSet::remove(ColliderId id) {
  const std::uint32_t place = place_of(id);
  if (place == nowhere) return;
  unsettle(place);
  Body& body = bodies_[place];
  body.collider.heights.reset();
  body.deadline = 0;
  body.is_removed = true;
  if (++removed_ > size()) drop_removed();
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
    body.is_moving = body.deadline != 0;
    is_built_ = false;
    return !body.is_moving;
  });
}

Box ColliderSet::Body::swept_bounds() const {
  const Box& own = own_bounds;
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
