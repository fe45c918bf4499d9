// A compiled effect in the world that is to play it, with the code that has been made from it so far. That
// is only a cache, so plays and snapshots share it.
#pragma once

#include "runtime/compute/programs.hpp"
#include "runtime/gpu/passes.hpp"
#include "runtime/program_cache.hpp"

namespace sparkfield {

class LoadedEffect : public CompiledEffect {
 public:
  LoadedEffect(CompiledEffect&& compiled, const void* world)
      : CompiledEffect(std::move(compiled)),
        world_(world),
        programs_(entry_points + queue_count()),
        on_gpu_(kinds.size()) {}
  LoadedEffect(const LoadedEffect&) = delete;
  LoadedEffect& operator=(const LoadedEffect&) = delete;

  bool belongs_to(const void* world) const { return world == world_; }

  // Of an entry point that is not empty. Null when memory has run out.
  [[gnu::always_inline]] KindProgram* program(const EntryPoint& entry, const PlayTable& plays) const {
    ProgramCache& cache = programs_[entry.number];
    return cache.current(plays) != nullptr ? cache.current(plays)
                                           : cache.find(*this, std::array{&entry}, plays);
  }
  // Likewise, all of `birth_entries` as one.
  KindProgram* birth_program(const Source& source, const PlayTable& plays) const {
    ProgramCache& cache = programs_[entry_points + source.queue];
    return cache.current(plays) != nullptr ? cache.current(plays)
                                           : cache.find(*this, birth_entries(source), plays);
  }

  // Null if the kind cannot run on a GPU.
  gpu::Passes* gpu_passes(const Kind& kind) const {
    OnGpu& found = on_gpu_[kind.index];
    if (kind.why_on_cpu == nullptr && !std::exchange(found.is_tried, true))
      found.passes = gpu::Passes::of(*this, kind);
    return found.passes.get();
  }

  // Null if the effect cannot run in compute shaders.
  compute::Programs* compute_programs() const {
    if (!std::exchange(has_tried_compute_, true) && compute::Programs::why_not(*this) == nullptr)
      compute_programs_ = compute::Programs::of(*this);
    return compute_programs_.get();
  }

 private:
  struct OnGpu {
    bool is_tried = false;
    std::unique_ptr<gpu::Passes> passes{};
  };

  const void* world_;
  mutable List<ProgramCache> programs_;  // By entry point, and then by source.
  mutable List<OnGpu> on_gpu_;           // By kind.
  mutable std::unique_ptr<compute::Programs> compute_programs_;
  mutable bool has_tried_compute_ = false;
};

using EffectHandle = std::shared_ptr<const LoadedEffect>;

}  // namespace sparkfield
