// The colliders that belong to a world, and the trees that find them.
#pragma once

#include "spatial/affine.hpp"
#include "spatial/bvh.hpp"
#include "spatial/solids.hpp"

namespace sparkfield {

using ColliderId = std::uint32_t;

class ColliderSet {
 public:
  static constexpr std::size_t bytes_a_collider = 700;

  static constexpr std::uint32_t nowhere = UINT32_MAX;

  struct Transform {
    Float4 center, turn;

    Float4 to_world(Float4 point) const { return center + turned(point, turn); }
    Float4 to_local(Float4 point) const { return turned(point - center, turn * vector_of(1, 1, 1, -1)); }
  };
  struct Body {
    ColliderId id;
    WorldCollider collider;  // As it was set: in its parent's space, if it has one.
    WorldCollider solid{};   // The same, with the lengths that it has under its parent's scale.
    std::optional<ParentMatrix> parent{};
    Transform was{}, now{}, target{0, vector_of(0, 0, 0, 1)};
    Float4 old_size = 1;  // Of a mesh: its size at `was`, as a share of that now.
    Box own_bounds{};     // As its solid has them.
    double deadline = 0;
    std::uint32_t leaf = nowhere;  // In `settled_tree_`.
    bool is_moving = false;
    bool is_removed = false;
    bool is_to_jump = false;  // With its parent's next move.

    // Works out the solid and the target.
    void place();
    Box swept_bounds() const;
  };

  // Its id is higher than any other's.
  void add(ColliderId id, const WorldCollider& collider, const std::optional<ParentMatrix>& parent);
  // It moves there as a play moves to its target.
  void set(ColliderId id, const WorldCollider& collider);
  void follow(ColliderId id, const ParentMatrix& parent, bool jumps);
  // Puts it at its target at once, and pushes nothing on the way.
  void teleport(ColliderId id);
  void remove(ColliderId id);
  const Body* find_body(ColliderId id) const;
  // For a world whose origin has moved there.
  void shift(const Vec3& origin);
  const WorldCollider* find(ColliderId id) const;
  std::size_t size() const { return bodies_.size() - removed_; }
  // A bit for each WorldCollider::Type that it has ever had.
  std::uint32_t types() const { return types_; }
  bool has_meshes() const { return meshes_ != 0; }

  // As those of PlayMotion.
  bool is_moving() const { return !movers_.empty(); }
  void set_deadlines(double seconds, bool for_all);
  void approach_targets(double seconds);
  void settle();

  // Their leaves are the places of bodies.
  std::array<const Bvh*, 2> trees();
  // Changes with anything that a particle could meet. It follows `trees`.
  std::uint64_t revision() const { return revision_; }
  const Body& body(std::uint32_t place) const { return bodies_[place]; }
  // The places of those that are planes. It follows `trees`.
  std::span<const std::uint32_t> planes() const { return planes_; }

 private:
  std::uint32_t place_of(ColliderId id) const;
  void unsettle(std::uint32_t place);
  void set_off(std::uint32_t place);
  void jump(Body& body);
  void drop_removed();
  void build_trees();
  void build(Bvh& tree, std::span<const std::uint32_t> places);

  List<Body> bodies_;  // By id. The removed stay for a while, so that the others keep their places.
  std::size_t removed_ = 0, meshes_ = 0;
  List<std::uint32_t> movers_, planes_;

  // A change costs a new tree over the recently changed alone. Once those that have since come to rest have
  // cost as much as a tree over all would, they join the settled.
  Bvh settled_tree_, recent_tree_;
  List<std::uint32_t> recent_;
  std::size_t wasted_ = 0;
  bool is_built_ = true;
  std::uint64_t revision_ = 0;
  std::uint32_t types_ = 0;

  List<Bvh::Node> leaves_;  // Room to work in.
};

}  // namespace sparkfield
