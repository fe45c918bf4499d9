#pragma once

#include <memory>

#include "effect/check.hpp"
#include "systems/kind.hpp"

namespace sparkfield {

// The components of one world: the built-in ones, then the user's own.
struct Registry {
  Layout layout = component::built_in_layout();
  std::vector<std::string> custom_names;

  // The user's own, and the built-in ones that are open to user systems.
  std::optional<Component> find(std::string_view name) const;
};

// An effect that is checked and ready to play in the world that compiled it. It never changes, so
// plays and snapshots share it.
class CompiledEffect {
 public:
  struct Baked {
    std::uint32_t id = 0;
    Curves curves;
    Curves trail_curves;
  };

  static Result<std::shared_ptr<const CompiledEffect>> compile(Effect&& effect, const Registry& registry);

  CompiledEffect(Effect&& effect, EffectFacts&& facts, const Registry& registry);
  CompiledEffect(const CompiledEffect&) = delete;
  CompiledEffect& operator=(const CompiledEffect&) = delete;

  // Whether a play goes on until it is stopped.
  bool is_endless() const;

  Effect description;
  EffectFacts facts;
  const Registry* registry;  // Only compared, to tell another world's effect.
  std::vector<Kind> kinds;   // One for each type, and a last one if the start type is also emitted.
  std::vector<std::unique_ptr<Baked>> baked;  // By kind; null for the invisible.
  Emission root_emission;
  Source root;                         // Gives birth to the start particle of a play.
  std::vector<const Source*> sources;  // By queue. Those of one target are together, to share runs.

 private:
  void build_kind(Kind& kind, std::size_t type_index);
  void link_sources();
};

}  // namespace sparkfield
