// Sends the particles of an effect's plays to new sets of points.
#pragma once

#include <memory>
#include <vector>

#include <optional>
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
  // With this, the homes go so far from where they are, and `scrub` can change that.
  std::optional<float> progress{};
  std::uint32_t name = 0;  // The caller's, for `scrubbed`.
};

// `playing` is the effect that owns this.
class Morphs {
 public:
  void start(WorldContext& world, PlayingEffect& playing, PlayId id, Morph morph);
  // Gives the last morph of a play another progress, if it had one.
  void scrub(WorldContext& world, PlayingEffect& playing, PlayId id, float progress, bool is_instant);
  // The name of that morph, or 0.
  std::uint32_t scrubbed(PlayId id) const;
  void forget(PlayId id);
  // After the particles' own step.
  void step(WorldContext& world, PlayingEffect& playing);
  bool is_under_way() const { return is_fading_ || !scrubs_.empty(); }

 private:
  // For a play whose particles are not born yet, or are on their way back from a device.
  struct Waiting {
    PlayId play;
    std::shared_ptr<const Morph> morph;
    float progress;
    std::uint32_t orders;
  };
  struct Scrub {
    PlayId play;
    std::uint32_t name;
  };

  List<Waiting> waiting_;
  List<Scrub> scrubs_;
  bool is_fading_ = false;
};

}  // namespace sparkfield
