// Makes the records of one spawn request's newborn, through their first step. The request, its emitter and
// its play are all inputs, so nothing goes up for each particle.
#pragma once

#include "compiled/compiled_effect.hpp"
#include "runtime/gpu/pass.hpp"
#include "runtime/plays/play_table.hpp"

namespace sparkfield {
struct SpawnRequest;
}

namespace sparkfield::gpu {

class BirthPass {
 public:
  // `planes` are those of a record.
  BirthPass(const CompiledEffect& effect, const Source& source, std::span<const Slot> planes);

  // Makes `pass` and `write_lives` ready for a request.
  void prepare(const SpawnRequest& request, std::span<const float> heritage, const PlayTable& plays);
  // The seconds that each of its births has left, negative for the dead. It is the one thing that the CPU
  // works out for each, since it keeps the counts. It may write a vector further.
  void write_lives(std::uint32_t count, float* lives);

  const std::uint16_t queue;  // Of its source.
  Pass pass;

 private:
  BirthPass(const CompiledEffect& effect, const Source& source, std::span<const Slot> planes,
            const program::Extract& birth);

  List<float> inputs_;
  program::Program life_;
};

}  // namespace sparkfield::gpu
