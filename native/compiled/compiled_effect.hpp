// The seam between compiling and running. It is plain data, with no trace of the description.
#pragma once

#include "compiled/kind.hpp"
#include "compiled/neighbor_plan.hpp"
#include "compiled/play_fields.hpp"
#include "compiled/registry.hpp"
#include "compiled/target.hpp"

namespace sparkfield {

struct CompiledParam {
  std::string name;
  std::uint16_t first;   // Its first number, among those of all the parameters.
  List<float> value;     // The default.
  bool is_list = false;  // `first` then counts among the numbers of the lists.
};

struct CompiledVariable {
  std::string name;
  std::uint8_t size;
};

struct CompiledEffect {
  Registry registry;  // As the world had it then.
  List<CompiledParam> params;
  List<std::uint16_t> eased_params;  // The numbers that colliders read.
  std::size_t play_fields = 0;
  std::size_t list_numbers = 0;  // Of one play.
  Bitmaps images;                // And then the tables of its paths.

  List<Kind> kinds;  // One for each type, and a last one if the start type is also emitted.
  std::size_t types = 0;
  Source root;  // Gives birth to the start particle of a play.
  // The other sources, by queue from 1 on. Those of one target are together, to be born together.
  struct SourcePlace {
    std::uint16_t kind, index;
  };
  List<SourcePlace> queues;
  NeighborPlan neighbors;
  std::size_t entry_points = 0;

  bool is_endless = false;  // A play goes on until it is stopped.
  bool reads_time = false;
  bool reads_pointer = false;
  bool reads_target = false;  // That is then the last parameter.
  bool morphs = false;
  bool has_populations = false;
  bool takes_emit_options = false;
  List<CompiledVariable> emit_variables;

  template <class F>
  void for_each_material(F f) const {
    for (const Kind& kind : kinds) {
      for (const std::optional<Drawable>* drawable : {&kind.look, &kind.links}) {
        if (*drawable) std::ranges::for_each((*drawable)->materials, f);
      }
    }
  }

  // Takes over the colours that no parameter can change, from an effect that differs from this in those
  // alone.
  void recolor(const CompiledEffect& other);
  // The inputs that hold the options of `emit` are the last.
  std::size_t first_emit_input() const { return input::play_fields + play_fields + kinds.size(); }
  std::size_t input_count() const {
    return first_emit_input() +
           (takes_emit_options ? emitted::variables + emit_variables.size() * emitted::variable_size : 0);
  }

  const Kind& root_kind() const { return kinds[root.target]; }
  // All that a source's newborn go through, in order. A start particle takes no step yet. One that coasts
  // ends by taking back the drift that its pool is owed.
  List<const EntryPoint*> birth_entries(const Source& source) const {
    const Kind& kind = kinds[source.target];
    List entries{&source.launch, &kind.start, &kind.settle};
    if (!kind.is_root) entries.push_back(&kind.first_step.move);
    if (!kind.is_root && kind.can_coast) entries.push_back(&kind.catch_up);
    return entries;
  }
  void number(EntryPoint& entry, std::uint16_t kind) {
    entry.kind = kind;
    if (!entry.is_empty()) entry.number = static_cast<std::uint16_t>(entry_points++);
  }
  std::size_t queue_count() const { return queues.size() + 1; }
  const Source& source(std::size_t queue) const {
    return queue == 0 ? root : kinds[queues[queue - 1].kind].sources[queues[queue - 1].index];
  }
};

}  // namespace sparkfield
