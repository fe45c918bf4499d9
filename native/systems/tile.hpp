#pragma once

#include "systems/kind.hpp"

namespace sparkfield {

// What is the same for all particles during a step.
struct Step {
  double time = 0;  // At its end.
  float dt = 0;
  Vec3 wind{};
  float density = 1;
  std::uint32_t seed = 0;
};

// Three planes of a component, from `first` on. Null where the particles lack it.
Planes3 planes_of(const Rows& rows, Component c, std::uint32_t first = 0);

// Up to `tile_size` neighbours of one kind, as the plain arrays that systems transform.
//
// Kernels have no tail loop: their last vector runs over the next particles in the array. The tile
// saves those values when a plane is first asked for, and puts them back when it ends.
class Tile : public Subjects {
 public:
  Tile(const Rows& rows, const Kind& kind, const PlayTable& table, const Step& step);
  Tile(const Tile&) = delete;
  Tile& operator=(const Tile&) = delete;
  ~Tile();

  // Null where the kind lacks the component.
  float* edit(Component c);
  Planes3 edit3(Component c, std::uint32_t first_plane = 0);
  // Zero where the kind lacks the component.
  Lanes3 read3(Component c, std::uint32_t first_plane = 0) const;

  const Rows rows;
  const Kind& kind;
  const Step& step;
  float* const ages;  // Of endless particles too, whose `age` as subjects is 0.
  Lanes dt;           // Less than the step's for those born during it.
  bool is_newborn = false;
  // Null where a step leaves them alone.
  Planes3 position{};
  Planes3 velocity{};
  TileMask dead;
  TileMask collided;

 private:
  struct Saved {
    float* at;
    Float4 values;
  };

  inline float* guard(float* values);

  // Every plane of the built-in components, with room to spare.
  std::array<Saved, 160> saved_;
  std::size_t saved_count_ = 0;
};

}  // namespace sparkfield
