#pragma once

#include "compiled/kind.hpp"

namespace sparkfield {

class PlayingEffect;
class Plays;

// The requests that are born together. What those newborn ask for in turn waits for the next pass.
struct SpawnPass {
  struct Part {
    PlayingEffect* playing;
    const Source* source;
    std::size_t requests;  // The first of its queue.
  };
  struct Taker {
    Plays* plays;
    std::size_t slot;
  };

  List<Part> parts;
  List<Taker> takers;  // In a full world: the plays that have a `demand`.
};

}  // namespace sparkfield
