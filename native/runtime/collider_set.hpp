// The colliders that belong to a world. A program cannot search hundreds of them. So before a tile's step,
// each particle's path is swept through a tree of them here, and the step meets the few planes that it
// touched.
#pragma once

#include "runtime/tile.hpp"
#include "spatial/bvh.hpp"
#include "spatial/solids.hpp"

namespace sparkfield {

using ColliderId = std::uint32_t;

class ColliderSet {
 public:
  static constexpr std::size_t bytes_a_collider = 400;

  // Its id is higher than any other's.
  void add(ColliderId id, const WorldCollider& collider);
  // It moves there as a play moves to its target.
  void set(ColliderId id, const WorldCollider& collider);
  void remove(ColliderId id);
  const WorldCollider* find(ColliderId id) const;
  std::size_t size() const { return bodies_.size() - removed_; }

  // As those of PlayMotion.
  bool is_moving() const { return !movers_.empty(); }
  void set_deadlines(double seconds, bool for_all);
  void approach_targets(double seconds);
  void settle();

  // Fills a tile's planes of contacts, from the paths that its `predict` pass has left there.
  void find_contacts(const Tile& tile, bool is_newborn);

 private:
  static constexpr std::uint32_t nowhere = UINT32_MAX;

  struct Transform {
    Float4 center, turn;

    static Transform of(const WorldCollider& c) {
      return {vector_of(c.center), turn_of(c.quaternion, c.rotation)};
    }
    Float4 to_world(Float4 point) const { return center + turned(point, turn); }
    Float4 to_local(Float4 point) const { return turned(point - center, turn * vector_of(1, 1, 1, -1)); }
  };
  struct Body {
    ColliderId id;
    WorldCollider collider;
    Transform was, now, target;
    double deadline = 0;
    std::uint32_t leaf = nowhere;  // In `settled_tree_`.
    bool is_moving = false;
    bool is_removed = false;

    Box swept_bounds() const;
  };

  std::uint32_t place_of(ColliderId id) const;
  void unsettle(std::uint32_t place);
  void drop_removed();
  void build_trees();
  void build(Bvh& tree, std::span<const std::uint32_t> places);
  bool gather_near(const Box& box);
  void sweep(std::span<const Bvh* const> trees, Float4 from, Float4 to, bool is_newborn,
             float* contacts) const;

  List<Body> bodies_;  // By id. The removed stay for a while, so that the others keep their places.
  std::size_t removed_ = 0;
  List<std::uint32_t> movers_;

  // A change costs a new tree over the recently changed alone. Once those that have since come to rest have
  // cost as much as a tree over all would, they join the settled.
  Bvh settled_tree_, recent_tree_;
  List<std::uint32_t> recent_;
  std::size_t wasted_ = 0;
  bool is_built_ = true;

  Bvh near_;  // These two are room to work in.
  List<Bvh::Node> leaves_;
};

}  // namespace sparkfield
