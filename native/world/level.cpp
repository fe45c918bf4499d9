#include "world/level.hpp"

namespace sparkfield {

std::size_t Level::place_of(std::uint32_t id) const {
  return std::partition_point(bodies_.begin(), bodies_.end(),
                              [&](const Body& body) { return body.id < id; }) -
         bodies_.begin();
}

const WorldCollider* Level::find(std::uint32_t id) const {
  const std::size_t place = place_of(id);
  return place < size() && bodies_[place].id == id ? &bodies_[place].collider : nullptr;
}

void Level::set(std::uint32_t id, const WorldCollider& collider) {
  const Stance stance{vector_of(collider.center), turn_of(collider.quaternion, collider.rotation)};
  is_planted_ = false;
  if (find(id) == nullptr) return bodies_.push_back({id, collider, stance, stance, stance});
  Body& body = bodies_[place_of(id)];
  body = {id, collider, body.was, body.now, stance, -1};
  is_moving_ = true;
}

void Level::remove(std::uint32_t id) {
  if (find(id) != nullptr) bodies_.erase(&bodies_[place_of(id)]);
  is_planted_ = false;
}

void Level::set_deadlines(double seconds, bool for_all) {
  if (!is_moving_) return;
  for (Body& body : bodies_) {
    if (body.deadline < 0 || (for_all && body.deadline > 0)) body.deadline = seconds > 0 ? seconds : -1;
  }
}

void Level::approach_targets(double seconds) {
  if (!is_moving_) return;
  is_planted_ = false;
  for (Body& body : bodies_) {
    if (body.deadline <= 0) continue;
    const auto share = static_cast<float>(seconds / body.deadline);
    const Float4 turn = body.target.turn * (inner(body.target.turn, body.now.turn) < 0 ? -1 : 1);
    const bool arrives = share > 1 - 1e-5F;
    body.now = arrives ? body.target
                       : Stance{mix(body.now.center, body.target.center, share),
                                direction_of(mix(body.now.turn, turn, share))};
    body.deadline = arrives ? 0 : body.deadline - seconds;
  }
}

void Level::settle() {
  if (!std::exchange(is_moving_, false)) return;
  is_planted_ = false;
  for (Body& body : bodies_) {
    body.was = body.now;
    is_moving_ |= body.deadline != 0;
  }
}

void Level::plant() {
  tree_.clear();
  leaves_.clear();
  for (std::uint32_t k = 0; k < size(); ++k) {
    const Body& body = bodies_[k];
    const Box own = body.collider.own_bounds();
    Node leaf{{}, static_cast<std::uint32_t>(tree_.size() + 1), k};
    for (const Stance& stance : {body.was, body.now}) {
      const Float4 center = stance.to_world(own.center());
      Float4 half = 1e-4F + 1e-5F * (norm(center) + norm(own.half_size()));
      for (const Float4 axis : {vector_of(1, 0, 0), vector_of(0, 1, 0), vector_of(0, 0, 1)})
        half = half + abs(turned(own.half_size() * axis, stance.turn));
      leaf.box.include({center - half, center + half});
    }
    // A plane would make every branch above it endless.
    (body.collider.type == WorldCollider::Type::plane ? tree_ : leaves_).push_back(leaf);
  }
  if (!leaves_.empty()) grow(leaves_);
  is_planted_ = true;
}

// Parts the leaves at the middle of their centres' longest side. A part has at least an eighth of them,
// which bounds the depth.
void Level::grow(std::span<Node> leaves) {
  const std::size_t place = tree_.size();
  tree_.push_back(leaves[0]);
  if (leaves.size() > 1) {
    Box centers;
    for (const Node& leaf : leaves) {
      tree_[place].box.include(leaf.box);
      centers.include({leaf.box.center(), leaf.box.center()});
    }
    const Float4 sides = centers.half_size();
    std::size_t axis = sides.raw[0] > sides.raw[1] ? 0 : 1;
    if (sides.raw[2] > sides.raw[axis]) axis = 2;
    std::size_t lower = 0;
    for (Node& leaf : leaves) {
      if (leaf.box.center().raw[axis] < centers.center().raw[axis]) std::swap(leaf, leaves[lower++]);
    }
    const std::size_t least = leaves.size() / 8 + 1;
    lower = std::clamp(lower, least, leaves.size() - least);
    tree_[place].body = branch;
    grow(leaves.first(lower));
    grow(leaves.subspan(lower));
  }
  tree_[place].next = static_cast<std::uint32_t>(tree_.size());
}

// The few leaves that touch a box, or if there are many, the whole tree.
std::span<const Level::Node> Level::nodes_near(const Box& box) {
  constexpr std::size_t few = 8;
  if (!is_planted_) plant();
  leaves_.clear();
  for (std::size_t k = 0; k < tree_.size();) {
    const Node& node = tree_[k];
    const bool is_near = node.box.touches(box);
    k = is_near ? k + 1 : node.next;
    if (!is_near || node.body == branch) continue;
    if (leaves_.size() == few) return tree_;
    leaves_.push_back({node.box, static_cast<std::uint32_t>(leaves_.size() + 1), node.body});
  }
  return leaves_;
}

void Level::clear_contacts(const Tile& tile) {
  float* const contacts = tile.plane(tile.kind.level_planes + level::contacts);
  // A contact with no normal is never met.
  for (std::size_t plane = 0; plane < level::most_contacts * level::contact_size; ++plane) {
    float* const values = contacts + plane * Workspace::pitch;
    if (plane % level::contact_size < 3)
      each_vector(tile.rows.count, [&](std::size_t i) { store(values + i, Float4(0)); });
  }
}

void Level::find_contacts(const Tile& tile, bool is_newborn) {
  const std::uint32_t count = tile.rows.count;
  const float* const paths = tile.plane(tile.kind.level_planes);
  float* const contacts = tile.plane(tile.kind.level_planes + level::contacts);
  const auto read = [&](std::size_t plane, std::uint32_t i) __attribute__((always_inline)) {
    const float* const x = paths + plane * Workspace::pitch + i;
    return vector_of(*x, x[Workspace::pitch], x[2 * Workspace::pitch]);
  };
  if (bodies_.empty()) return;

  Box all;
  for (std::uint32_t i = 0; i < count; ++i) {
    const Float4 from = read(level::from, i);
    const Float4 to = read(level::to, i);
    all.include({min(from, to), max(from, to)});
  }
  // A slide may lead aside by as much as the path is long.
  const Float4 aside = norm(all.half_size());
  const std::span<const Node> nodes = nodes_near({all.low - aside, all.high + aside});
  for (std::uint32_t i = 0; i < count && !nodes.empty(); ++i)
    sweep(nodes, read(level::from, i), read(level::to, i), is_newborn, contacts + i);
}

// After each contact the path is lifted out of that plane, as a slide along it would be, and swept again.
void Level::sweep(std::span<const Node> nodes, Float4 from, Float4 to, bool is_newborn,
                  float* contacts) const {
  std::array<const Body*, level::most_contacts> touched{};
  for (const Body*& body : touched) {
    const Box path{min(from, to), max(from, to)};
    Touch first{2};
    const Body* met = nullptr;
    float skin = 0;
    for (std::size_t k = 0; k < nodes.size();) {
      const Node& node = nodes[k];
      const bool is_near = node.box.touches(path);
      k = is_near ? k + 1 : node.next;
      if (!is_near || node.body == branch) continue;
      const Body& other = bodies_[node.body];
      // Only a height field is hollow enough to be met twice.
      const bool is_spent = !other.collider.heights && (touched[0] == &other || touched[1] == &other);
      if (is_spent) continue;
      const float rounding = 1e-6F * (1 + norm(from) + norm(other.now.center));
      const std::optional<Touch> touch =
          first_touch(other.collider, (is_newborn ? other.now : other.was).to_local(from),
                      other.now.to_local(to), 8 * rounding);
      if (!touch || touch->share >= first.share) continue;
      first = *touch;
      met = &other;
      skin = rounding;
    }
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
