#pragma once

#include <memory>

#include "effect/check.hpp"
#include "world/gpu/passes.hpp"

namespace sparkfield {

// The components of one world: the built-in ones, then the user's own.
struct Registry {
  Layout layout = component::built_in_layout();
  List<std::string> custom_names;

  // The user's own, and the built-in ones that are open to user systems.
  std::optional<Component> find(std::string_view name) const;
};

// An effect that is checked and ready to play in the world that compiled it. It never changes, so
// plays and snapshots share it.
class CompiledEffect {
 public:
  static Result<std::shared_ptr<const CompiledEffect>> compile(Effect&& effect, const Registry& registry);

  CompiledEffect(Effect&& effect, EffectFacts&& facts, const Registry& registry);
  CompiledEffect(const CompiledEffect&) = delete;
  CompiledEffect& operator=(const CompiledEffect&) = delete;

  // Whether a play goes on until it is stopped.
  bool is_endless() const;

  // Worked out when it is first asked for. One of the two is null.
  struct OnGpu {
    const char* why_not = nullptr;
    std::unique_ptr<gpu::Passes> passes{};
  };
  const OnGpu& on_gpu(const Kind& kind) const;

  Effect description;
  EffectFacts facts;
  const Registry* registry;  // Of the world that compiled it.
  List<Kind> kinds;          // One for each type, and a last one if the start type is also emitted.
  Emission root_emission;
  Script root_script;
  Source root;                  // Gives birth to the start particle of a play.
  List<const Source*> sources;  // By queue. Those of one target are together, to share runs.
  bool reads_time = false;
  bool reads_pointer = false;
  bool morphs = false;
  bool keeps = false;                // A population.
  List<std::uint16_t> eased_params;  // The numbers of the parameters that colliders read.

 private:
  void outline_kind(Kind& kind, std::size_t type_index);
  void link_sources();
  Result<bool> record();

  mutable List<OnGpu> on_gpu_;
};

}  // namespace sparkfield
