// Sends the particles of an effect's plays to new sets of points.
#pragma once

#include <memory>
#include <vector>

#include "base/list.hpp"
#include "runtime/plays/play.hpp"

namespace sparkfield {

class PlayingEffect;
struct WorldContext;

// New homes for the particles of a play.
struct Morph {
  std::vector<float> points{};          // x, y, z, in the play's own space.
  std::vector<std::uint32_t> colors{};  // RGBA bytes for each point. With none, particles keep theirs.
  bool is_instant = false;
};

// `playing` is the effect that owns this.
class Morphs {
 public:
  void start(WorldContext& world, PlayingEffect& playing, PlayId id, Morph morph);
  // After the particles' own step.
  void step(WorldContext& world, PlayingEffect& playing);
  bool is_under_way() const { return is_under_way_; }

 private:
  // For a play whose particles are not born yet.
  struct Waiting {
    PlayId play;
    std::shared_ptr<const Morph> morph;
  };

  List<Waiting> waiting_;
  bool is_under_way_ = false;
};

}  // namespace sparkfield
