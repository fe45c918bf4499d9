// The colliders that belong to a world. A program cannot search hundreds of them. So before a tile's step,
// each particle's path is swept through a tree of them here, and the step meets the few planes that it
// touched.
#pragma once

#include "systems/tile.hpp"
#include "world/level_shapes.hpp"

namespace sparkfield {

class Level {
 public:
  static constexpr std::size_t bytes_a_collider = 400;

  // Adds a collider under a new id, or changes one. It moves there as a play moves to its target.
  void set(std::uint32_t id, const WorldCollider& collider);
  void remove(std::uint32_t id);
  const WorldCollider* find(std::uint32_t id) const;
  std::size_t size() const { return bodies_.size(); }

  // As those of Plays.
  bool is_moving() const { return is_moving_; }
  void set_deadlines(double seconds, bool for_all);
  void approach_targets(double seconds);
  void settle();

  static void clear_contacts(const Tile& tile);
  // Fills a tile's planes of contacts, from the paths that `Kind::foresee` has left there.
  void find_contacts(const Tile& tile, bool is_newborn);

 private:
  struct Stance {
    Float4 center, turn;

    Float4 to_world(Float4 point) const { return center + turned(point, turn); }
    Float4 to_local(Float4 point) const { return turned(point - center, turn * vector_of(1, 1, 1, -1)); }
  };
  struct Body {
    std::uint32_t id;
    WorldCollider collider;
    Stance was, now, target;
    double deadline = 0;
  };
  // A tree, laid out so that a walk needs no stack.
  struct Node {
    Box box;
    std::uint32_t next;  // The first node that is not below it.
    std::uint32_t body;  // `branch` unless it is a leaf.
  };
  static constexpr std::uint32_t branch = UINT32_MAX;

  std::size_t place_of(std::uint32_t id) const;
  void plant();
  void grow(std::span<Node> leaves);
  std::span<const Node> nodes_near(const Box& box);
  void sweep(std::span<const Node> nodes, Float4 from, Float4 to, bool is_newborn, float* contacts) const;

  List<Body> bodies_;  // By id.
  List<Node> tree_;
  List<Node> leaves_;  // Room to work in.
  bool is_planted_ = true;
  bool is_moving_ = false;
};

}  // namespace sparkfield
