// Records a kind, and then lets what its programs read decide what it stores.

#include "compiler/systems/view.hpp"

namespace sparkfield {
namespace {

// Past this many, draws are made again in each step.
constexpr std::size_t most_stored_draws = 32;

void record_burst_size(Builder& b, Source& source) {
  const Emission& emission = b.emission_of(source);
  Context emitter = b.context(b.read_particle(), b.step_dt);
  source.size.add(program::store(work::burst_size,
                                 round(emitter.number(emission.keep ? *emission.keep : emission.count))));
  source.size.add(program::store(work::burst_chance, emitter.number(emission.probability)));
}

// The entries that run after a particle's birth.
List<EntryPoint*> later_entries(KindDraft& kind) {
  List entries{&kind.first_step.move,
               &kind.step.move,
               &kind.drift,
               &kind.coast,
               &kind.catch_up,
               &kind.pack,
               &kind.pack_scaled,
               &kind.extent,
               &kind.refit,
               &kind.carry,
               &kind.pack_links,
               &kind.aim,
               &kind.fade,
               &kind.pair,
               &kind.scrub,
               &kind.pack_faded};
  for (Kind::Reader* reader : {&kind.read, &kind.read_drawn}) {
    entries.push_back(&reader->plain);
    entries.push_back(&reader->look);
  }
  for (Source& source : kind.sources) entries.push_back(&source.size);
  return entries;
}

void store_draws(Builder& b, std::span<EntryPoint* const> entries) {
  KindDraft& kind = b.kind;
  List<program::Output> every_frame = kind.step.move.outputs;
  for (const program::Output& output : kind.pack_scaled.outputs) every_frame.push_back(output);
  for (const program::NodeId node : find_worth_storing(kind.graph, every_frame, most_stored_draws)) {
    const Slot plane = b.add_extra();
    kind.start.add(program::store(plane, Number::of(node)));
    const Number stored = program::load(plane, program::rate::per_lane, kind.graph[node].type);
    for (EntryPoint* entry : entries) entry->replacements.push_back({node, stored.id});
  }
}

void add_play_fields(KindDraft& kind, const List<std::uint8_t>& used) {
  List<std::uint16_t>& fields = kind.play_fields;
  for (const PlayRead& read : kind.graph.play_reads) {
    const bool is_new = std::find(fields.begin(), fields.end(), read.field) == fields.end();
    if (used[read.lookup] != 0 && is_new) fields.push_back(read.field);
  }
}

// The planes that some entry reads, other than to write them back.
List<Slot> find_planes_read(KindDraft& kind, std::span<EntryPoint* const> entries) {
  const program::Graph& graph = kind.graph;
  List<Slot> planes;
  const auto add_loads = [&](const EntryPoint& entry) {
    List<program::Output> outputs;
    for (const program::Output& output : entry.outputs) {
      const program::Node& first = graph[output.values[0]];
      if (first.op != program::Op::load || first.detail != output.plane) outputs.push_back(output);
    }
    const List<std::uint8_t> used = find_used(graph, outputs, entry.replacements);
    for (program::NodeId id = 0; id < graph.size(); ++id) {
      if (used[id] != 0 && graph[id].op == program::Op::load)
        planes.push_back(static_cast<Slot>(graph[id].detail));
    }
    add_play_fields(kind, used);
  };
  // One pass serves them all: of their replacements, only the stored draws change what is read.
  EntryPoint all;
  all.replacements = kind.pack.replacements;
  for (const EntryPoint* entry : entries) {
    for (const program::Output& output : entry->outputs) all.add(output);
  }
  add_loads(all);
  for (Source& source : kind.sources) {
    const std::size_t first = planes.size();
    add_loads(source.launch);
    for (std::size_t k = first; k < planes.size(); ++k) {
      if (bank_of(planes[k]) != bank::heritage) continue;
      source.inherited.push_back(static_cast<std::uint8_t>(index_in_bank(planes[k])));
      planes[k] = source.heritage[source.inherited.back()];
    }
  }
  return planes;
}

void drop_unread_planes(Builder& b, std::span<EntryPoint* const> entries) {
  KindDraft& kind = b.kind;
  List<Slot> planes = find_planes_read(kind, entries);
  // A listener may come at any time.
  for (const auto& [first, type] : b.variables) {
    const std::uint8_t size = std::max<std::uint8_t>(1, static_cast<std::uint8_t>(type));
    kind.variables.push_back({first, size});
    for (Slot part = 0; part < size; ++part) planes.push_back(first + part);
  }
  const auto is_read = [&](Slot plane) {
    return std::find(planes.begin(), planes.end(), plane) != planes.end();
  };
  if (is_read(slot_in(component::key)) || !kind.sources.empty()) kind.components.insert(component::key);

  std::size_t count = 0;
  for (std::size_t k = 0; k < b.extra_count; ++k) count += is_read(slot_in(bank::extra, k)) ? 1 : 0;
  List<Slot> places;
  for (std::uint32_t bit = 0; bit < component::extra_sizes; ++bit) {
    if ((count >> bit & 1U) == 0) continue;
    kind.components.insert(component::extra + bit);
    for (std::size_t plane = 0; plane < 1U << bit; ++plane)
      places.push_back(slot_in(component::extra + bit, plane));
  }
  for (std::size_t k = 0; k < b.extra_count; ++k) {
    kind.extras.push_back(is_read(slot_in(bank::extra, k)) ? places[--count] : 0);
  }

  const auto is_dropped = [&](const program::Output& output) {
    if (bank_of(output.plane) == component::key) return !kind.has(component::key);
    const bool is_optional =
        bank_of(output.plane) == bank::extra || (output.plane >= work::travel && output.plane < work::timers);
    return is_optional && !is_read(output.plane);
  };
  for (EntryPoint* entry : {&kind.start, &kind.settle, &kind.first_step.move, &kind.step.move, &kind.coast})
    entry->outputs.erase_if(is_dropped);
}

// It comes once the planes are settled, since it must keep none for itself.
void record_shift(Builder& b) {
  KindDraft& kind = b.kind;
  move_without_path(b, kind.shift,
                    [&](std::size_t axis, Number old) { return old - b.input(input::shift + axis); });
  kind.shift.outputs.erase_if([&](const program::Output& output) {
    return bank_of(output.plane) == bank::extra && kind.extras[index_in_bank(output.plane)] == 0;
  });
}

void derive_steps(Builder& b) {
  if (!b.kind.collides) return;
  for (Kind::Stepping* stepping : {&b.kind.step, &b.kind.first_step}) {
    stepping->predict = {b.prediction.outputs, stepping->move.replacements};
    stepping->move_heard = stepping->move;
    for (const program::Output& output : b.hits.outputs) stepping->move_heard.add(output);
  }
}

const char* why_on_cpu(const KindDraft& kind) {
  const ParticleType& type = *kind.description;
  if (!kind.sources.empty()) return "it emits";
  if (kind.is_root) return "it starts a play";
  if (kind.facts->has_neighbors) return "it has neighbours, or is one";
  if (!type.look) return "it is invisible";
  if (kind.sweep_planes != 0) return "it hits the world's colliders";
  if (kind.kept_by != nullptr) return "it is kept at a number";
  if (type.look->sort) return "it is sorted";
  if (type.look->links) return "it has links";
  if (kind.look && kind.look->has_host_mesh()) return "its mesh is the host's";
  if (type.look->trail) return "it has a trail";
  if (type.look->ribbon) return "it has a ribbon";
  if (type.look->newest_behind) return "it is drawn newest first";
  // Only a read-back could tell the budget of those deaths.
  if (kind.dies_early) return "it can die before its life ends";
  return Builder::sets(type, type.step, "life") ? "its life is not known at birth" : nullptr;
}

void number_entry_points(KindDraft& kind, CompiledEffect& compiled) {
  List<EntryPoint*> all = later_entries(kind);
  for (EntryPoint* entry : {&kind.start, &kind.settle, &kind.longest_life, &kind.shift, &kind.step.predict,
                            &kind.step.move_heard, &kind.first_step.predict, &kind.first_step.move_heard})
    all.push_back(entry);
  for (Source& source : kind.sources) all.push_back(&source.launch);
  if (kind.is_root) all.push_back(&compiled.root.launch);
  for (EntryPoint* entry : all) compiled.number(*entry, kind.index);
}

}  // namespace

void record_kind(KindDraft& kind, std::span<const KindDraft> kinds, EffectScope& scope,
                 CompiledEffect& compiled) {
  Builder b(kind, kinds, scope);
  Context newborn = record_birth(b, program::load(work::dt));
  const LookPlan look(b, newborn);
  List<TimerState> timers;
  timers.reserve(kind.sources.size());
  for (std::size_t k = 0; k < kind.sources.size(); ++k) timers.push_back(start_timer(b, newborn, k));
  const Builder::Particle at_rest = record_step(b, look, timers);
  if (kind.kept_by != nullptr && kind.kept_by->type == Shape::Type::view) record_refit(b);
  if (!kind.responses.empty() && !kind.is_local) record_carry(b);
  if (kind.morphs) record_morph(b, look);
  record_packing(b, look);
  if (kind.look) record_extent(b, look);
  for (Source& source : kind.sources) {
    record_burst_size(b, source);
    record_launch(b, source, look);
  }
  if (kind.is_root) record_root_launch(b, compiled.root);
  record_longest_life(b);
  if (!scope.outcome || kind.graph.ran_out_of_memory()) return;

  List<EntryPoint*> entries = later_entries(kind);
  EntryPoint of_neighbors = kind.neighbors.all_values();
  entries.push_back(&of_neighbors);
  store_draws(b, entries);
  drop_unread_planes(b, entries);
  add_play_fields(kind, find_used(kind.graph, kind.start.outputs));
  kind.why_on_cpu = why_on_cpu(kind);
  derive_steps(b);
  record_shift(b);
  for (EntryPoint* entry : {&kind.step.move, &kind.step.move_heard}) hold_paused(b, *entry, at_rest);
  for (EntryPoint* entry :
       {&kind.step.move, &kind.step.move_heard, &kind.coast, &kind.pack, &kind.pack_scaled, &kind.pack_faded})
    entry->takes_all_plays = true;

  number_entry_points(kind, compiled);
}

}  // namespace sparkfield
