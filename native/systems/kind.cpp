// Records a kind, and then lets what its programs read decide what it stores.
#include "systems/morph.hpp"
#include "systems/view.hpp"

namespace sparkfield {
namespace {

// Past this many, draws are made again in each step.
constexpr std::size_t most_stored_draws = 32;

void record_burst_size(Recorder& r, Source& source) {
  const Emission& emission = *source.emission;
  Subject emitter = r.subject(r.read_particle(), r.step_dt);
  source.size.add(program::store(work::burst_size,
                                 round(emitter.number(emission.keep ? *emission.keep : emission.count))));
  source.size.add(program::store(work::burst_chance, emitter.number(emission.probability)));
}

// The jobs that run after a particle's birth.
List<Job*> later_jobs(Kind& kind) {
  List jobs{&kind.first_step,  &kind.step,   &kind.drift, &kind.coast, &kind.catch_up, &kind.pack,
            &kind.pack_scaled, &kind.extent, &kind.refit, &kind.link,  &kind.aim,      &kind.fade};
  for (Kind::Reader* reader : {&kind.read, &kind.read_drawn}) {
    jobs.push_back(&reader->plain);
    jobs.push_back(&reader->look);
  }
  for (Source& source : kind.sources) jobs.push_back(&source.size);
  return jobs;
}

void store_draws(Recorder& r, std::span<Job* const> jobs) {
  Kind& kind = r.kind;
  List<program::Output> every_frame = kind.step.outputs;
  for (const program::Output& output : kind.pack_scaled.outputs) every_frame.push_back(output);
  for (const program::NodeId node : find_worth_storing(kind.script.graph, every_frame, most_stored_draws)) {
    const Slot plane = r.add_extra();
    kind.start.add(program::store(plane, Number::of(node)));
    const Number stored = program::load(plane, program::rate::per_lane, kind.script.graph[node].type);
    for (Job* job : jobs) job->replacements.push_back({node, stored.id});
  }
}

void add_play_fields(Kind& kind, const List<std::uint8_t>& used) {
  List<std::uint16_t>& fields = kind.play_fields;
  for (const PlayRead& read : kind.script.play_reads) {
    const bool is_new = std::find(fields.begin(), fields.end(), read.field) == fields.end();
    if (used[read.lookup] != 0 && is_new) fields.push_back(read.field);
  }
}

// The planes that some job reads, other than to write them back.
List<Slot> find_planes_read(Kind& kind, std::span<Job* const> jobs) {
  const program::Graph& graph = kind.script.graph;
  List<Slot> planes;
  const auto add_loads = [&](const Job& job) {
    List<program::Output> outputs;
    for (const program::Output& output : job.outputs) {
      const program::Node& first = graph[output.values[0]];
      if (first.op != program::Op::load || first.detail != output.plane) outputs.push_back(output);
    }
    const List<std::uint8_t> used = find_used(graph, outputs, job.replacements);
    for (program::NodeId id = 0; id < graph.size(); ++id) {
      if (used[id] != 0 && graph[id].op == program::Op::load)
        planes.push_back(static_cast<Slot>(graph[id].detail));
    }
    add_play_fields(kind, used);
  };
  // One pass serves them all: of their replacements, only the stored draws change what is read.
  Job all;
  all.replacements = kind.pack.replacements;
  for (const Job* job : jobs) {
    for (const program::Output& output : job->outputs) all.add(output);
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

void drop_unread_planes(Recorder& r, std::span<Job* const> jobs) {
  Kind& kind = r.kind;
  const List<Slot> planes = find_planes_read(kind, jobs);
  const auto is_read = [&](Slot plane) {
    return std::find(planes.begin(), planes.end(), plane) != planes.end();
  };
  if (is_read(slot_in(component::key)) || !kind.sources.empty()) kind.components.insert(component::key);

  std::size_t count = 0;
  for (std::size_t k = 0; k < r.extra_count; ++k) count += is_read(slot_in(bank::extra, k)) ? 1 : 0;
  List<Slot> places;
  for (std::uint32_t bit = 0; bit < component::extra_sizes; ++bit) {
    if ((count >> bit & 1U) == 0) continue;
    kind.components.insert(component::extra + bit);
    for (std::size_t plane = 0; plane < 1U << bit; ++plane)
      places.push_back(slot_in(component::extra + bit, plane));
  }
  for (std::size_t k = 0; k < r.extra_count; ++k) {
    kind.extras.push_back(is_read(slot_in(bank::extra, k)) ? places[--count] : 0);
  }

  const auto is_dropped = [&](const program::Output& output) {
    if (bank_of(output.plane) == component::key) return !kind.has(component::key);
    const bool is_optional =
        bank_of(output.plane) == bank::extra || (output.plane >= work::travel && output.plane < work::timers);
    return is_optional && !is_read(output.plane);
  };
  for (Job* job : {&kind.start, &kind.settle, &kind.first_step, &kind.step, &kind.coast})
    job->outputs.erase_if(is_dropped);
}

void derive_steps(Recorder& r) {
  Kind& kind = r.kind;
  for (std::size_t k = 0; k < kind.heard.size() && !r.type.colliders.empty(); ++k) {
    const Job& step = k == 0 ? kind.step : kind.first_step;
    kind.foresee[k].outputs = r.foresight.outputs;
    kind.heard[k].outputs = step.outputs;
    for (const program::Output& output : r.hits.outputs) kind.heard[k].add(output);
    kind.foresee[k].replacements = kind.heard[k].replacements = step.replacements;
    kind.foresee[k].script = kind.heard[k].script = &kind.script;
  }
}

}  // namespace

void record_kind(Kind& kind, EffectScope& scope) {
  Recorder r(kind, scope);
  Subject newborn = record_birth(r, program::load(work::dt));
  const LookPlan look(r, newborn);
  List<TimerState> timers;
  timers.reserve(kind.sources.size());
  for (std::size_t k = 0; k < kind.sources.size(); ++k) timers.push_back(start_timer(r, newborn, k));
  const Recorder::Particle carried = record_step(r, timers);
  if (kind.kept_by != nullptr && kind.kept_by->type == Shape::Type::view) record_refit(r);
  if (kind.morphs) record_morph(r, look);
  record_packing(r, look);
  if (r.type.look) record_extent(r, look);
  for (Source& source : kind.sources) {
    record_burst_size(r, source);
    record_launch(r, source, look);
    source.launch.script = &kind.script;
  }

  if (!scope.outcome || kind.script.graph.ran_out_of_memory()) return;

  const List<Job*> jobs = later_jobs(kind);
  store_draws(r, jobs);
  drop_unread_planes(r, jobs);
  add_play_fields(kind, find_used(kind.script.graph, kind.start.outputs));
  derive_steps(r);
  for (Job* job : {&kind.step, kind.heard.data()}) hold_paused(r, *job, carried);
  kind.script.graph.finish();
  for (Job* job : jobs) job->script = &kind.script;
  kind.start.script = kind.settle.script = &kind.script;
}

}  // namespace sparkfield
