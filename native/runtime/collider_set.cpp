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
  bodies_.push_back({id, collider, transform, transform, transform});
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
  for (std::uint32_t place = 0; place < bodies_.size(); ++place) {
    bodies_[place].leaf = nowhere;
    recent_.push_back(place);
    if (bodies_[place].is_moving) movers_.push_back(place);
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
  const Box own = collider.own_bounds();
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

void ColliderSet::build_trees() {
  recent_.erase_if([&](std::uint32_t place) { return bodies_[place].is_removed; });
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

// Lists the leaves that touch a box in `near_`. False if there are more than a few.
bool ColliderSet::gather_near(const Box& box) {
  constexpr std::size_t few = 8;
  near_.clear();
  const auto add = [&](const Bvh::Node& leaf) {
    near_.add_loose(leaf.box, leaf.item);
    return near_.size() <= few;
  };
  return settled_tree_.for_each_touching(box, add) && recent_tree_.for_each_touching(box, add);
}

void ColliderSet::find_contacts(const Tile& tile, bool is_newborn) {
  const std::uint32_t count = tile.rows.count;
  const float* const paths = tile.plane(tile.kind.sweep_planes);
  float* const contacts = tile.plane(tile.kind.sweep_planes + world_sweep::contacts);
  // A contact with no normal is never met.
  for (std::size_t plane = 0; plane < std::size_t{world_sweep::most_contacts} * world_sweep::contact_size;
       ++plane) {
    float* const values = contacts + plane * Workspace::pitch;
    if (plane % world_sweep::contact_size < 3)
      each_vector(count, [&](std::size_t i) { store(values + i, Float4(0)); });
  }
  if (size() == 0) return;
  if (!is_built_) build_trees();

  const auto read = [&](std::size_t plane, std::uint32_t i) __attribute__((always_inline)) {
    const float* const x = paths + plane * Workspace::pitch + i;
    return vector_of(*x, x[Workspace::pitch], x[2 * Workspace::pitch]);
  };
  Box all;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Float4 from = read(world_sweep::from, i);
    const Float4 to = read(world_sweep::to, i);
    all.include({min(from, to), max(from, to)});
  }
  // A slide may lead aside by as much as the path is long.
  const Float4 aside = norm(all.half_size());
  const std::array<const Bvh*, 3> trees{&near_, &settled_tree_, &recent_tree_};
  const bool are_few = gather_near({all.low - aside, all.high + aside});
  const auto searched = are_few ? std::span(trees).first(1) : std::span(trees).last(2);
  for (std::uint32_t i = 0; i < count && near_.size() != 0; ++i)
    sweep(searched, read(world_sweep::from, i), read(world_sweep::to, i), is_newborn, contacts + i);
}

// After each contact the path is lifted out of that plane, as a slide along it would be, and swept again.
void ColliderSet::sweep(std::span<const Bvh* const> trees, Float4 from, Float4 to, bool is_newborn,
                        float* contacts) const {
  std::array<const Body*, world_sweep::most_contacts> touched{};
  for (const Body*& body : touched) {
    const Box path{min(from, to), max(from, to)};
    Touch first{2};
    const Body* met = nullptr;
    float skin = 0;
    const auto meet = [&](const Bvh::Node& leaf) {
      const Body& other = bodies_[leaf.item];
      // Only a height field is hollow enough to be met twice.
      if (!other.collider.heights && (touched[0] == &other || touched[1] == &other)) return true;
      const float rounding = 1e-6F * (1 + norm(from) + norm(other.now.center));
      const std::optional<Touch> touch =
          first_touch(other.collider, (is_newborn ? other.now : other.was).to_local(from),
                      other.now.to_local(to), 8 * rounding);
      // The older of two wins a tie, so that the shape of the trees does not show.
      if (!touch || touch->share > first.share || (touch->share == first.share && &other > met)) return true;
      first = *touch;
      met = &other;
      skin = rounding;
      return true;
    };
    for (const Bvh* tree : trees) tree->for_each_touching(path, meet);
    if (met == nullptr) return;
    body = met;

    const Float4 normal = turned(first.normal, met->now.turn);
    const Float4 point = met->now.to_world(first.point);
    const Float4 old_point = met->was.to_world(first.point);
    for (const Float4 vector : {normal, point, old_point}) {
      for (std::size_t axis = 0; axis < 3; ++axis, contacts += Workspace::pitch) *contacts = vector.raw[axis];
    }
    from = from + normal * std::max(0.0F, skin - inner(from - old_point, normal));
    to = to + normal * (skin - inner(to - point, normal));
  }
}

}  // namespace sparkfield
