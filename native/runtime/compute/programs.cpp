#include "runtime/compute/programs.hpp"

#include <algorithm>
#include <cmath>

#include "compiled/play_fields.hpp"
#include "program/backends/shader.hpp"
#include "runtime/program_cache.hpp"

namespace sparkfield::compute {
namespace {

using program::fill_in;
using program::Op;
using std::to_string;

// No bank lies this high. They stand for a candidate's planes, and for the outputs in their order.
constexpr Slot first_other = 0xe000, first_output = 0xf000;
// WebGPU's default limit on a block of uniforms, and what a driver compiles in a few seconds.
constexpr std::size_t most_numbers = 16384 - block_head, most_instructions = 60000;

std::size_t numbers_in(const KindPrograms& to, Task task) {
  std::size_t numbers = 0;
  for (const Function& function : to.functions)
    numbers += function.task == task ? function.program->code().loop_uniforms : 0;
  return numbers;
}

// The kernel around it hides plays by itself.
void add_function(KindPrograms& to, std::string name, Task task, const EntryPoint& entry,
                  const KindGraph& graph, std::uint16_t queue = 0) {
  if (entry.is_empty()) return;

  List<program::Replacement> replacements;
  for (const PlayRead& read : graph.play_reads) {
    if (read.field == field::hidden) replacements.push_back({read.lookup, program::Graph::zero});
  }
  for (const program::Replacement& replacement : entry.replacements) replacements.push_back(replacement);
  const program::Extract source = specialize(graph, entry.outputs, replacements);

  program::Extract target;
  const List<program::NodeId> copies = copy_nodes(source.graph, [&](program::NodeId /*id*/,
                                                                    program::Node node) {
    if (node.op == Op::other)
      node = {
          Op::load, node.type, node.rate, {}, static_cast<Slot>(first_other + index_in_bank(node.detail))};
    // WGSL has no way to write infinity.
    const bool is_number = node.op == Op::constant && node.type == program::Type::number;
    if (is_number && !std::isfinite(std::bit_cast<float>(node.detail))) node.op = Op::uniform;
    return target.graph.add(node);
  });
  List<Slot> targets;
  List<std::uint8_t> parts;
  for (const program::Output& output : source.outputs) {
    const std::size_t count = operand_count(output.op);
    for (std::size_t k = 0; k < count; ++k) {
      target.outputs.push_back(
          {Op::store, static_cast<Slot>(first_output + targets.size()), {copies[output.values[k]]}});
      targets.push_back(output.plane);
      parts.push_back(static_cast<std::uint8_t>(count > 1 ? k + 1 : 0));
    }
  }
  if (targets.empty()) return;
  to.functions.push_back({std::move(name), task, numbers_in(to, task),
                          std::make_unique<program::Program>(target), targets, parts, queue});
}

// A trail has a position of its own, after the rest, since it outlasts its sprite.
void lay_out_instance(KindPrograms& to, const Kind& kind) {
  to.offsets.fill(no_offset);
  if (!kind.look) return;
  for (const program::Output& output : kind.pack_faded.outputs) {
    to.offsets[index_in_bank(output.plane)] = to.instance_bytes;
    to.instance_bytes += operand_count(output.op) * sizeof(float);
  }
  to.instance_bytes = (to.instance_bytes + 15) / 16 * 16 + (kind.has(component::trail) ? 16 : 0);
  for (const Attribute attribute : {Attribute::trail, Attribute::arc_length}) {
    if (kind.look->packs(attribute))
      to.offsets[static_cast<std::size_t>(attribute)] = std::exchange(to.point_bytes, to.point_bytes + 16);
  }
}

KindPrograms programs_of(const CompiledEffect& effect, const Kind& kind) {
  KindPrograms to{&kind, {slot_in(component::play)}};
  for (const Component c : kind.components) {
    for (std::size_t plane = 0; c != component::play && plane < effect.registry.layout[c]; ++plane)
      to.planes.push_back(slot_in(c, plane));
  }
  lay_out_instance(to, kind);

  const auto add = [&](std::string name, const EntryPoint& entry, Task task = Task::step) {
    add_function(to, std::move(name), task, entry, kind.graph);
  };
  add("predict", kind.step.predict);
  add("move", kind.collides ? kind.step.move_heard : kind.step.move);
  for (std::size_t k = 0; k < kind.sources.size(); ++k) {
    if (kind.sources[k].trigger != Source::Trigger::stream) add("size" + to_string(k), kind.sources[k].size);
  }
  for (const NeighborPlan::Member& member : effect.neighbors.members) {
    if (member.kind != kind.index) continue;
    add("probe", member.probe);
    for (std::size_t k = 0; k < member.passes.size(); ++k) add("pass" + to_string(k), member.passes[k]);
  }
  // A start particle is born on the CPU.
  if (!kind.is_root) {
    for (const CompiledEffect::SourcePlace place : effect.queues) {
      const Kind& emitter = effect.kinds[place.kind];
      const Source& source = emitter.sources[place.index];
      if (source.target == kind.index)
        add_function(to, "launch" + to_string(source.queue), Task::step, source.launch, emitter.graph,
                     source.queue);
    }
    add("start", kind.start);
    add("settle", kind.settle);
    add("firstPredict", kind.first_step.predict);
    add("firstMove", kind.collides ? kind.first_step.move_heard : kind.first_step.move);
  }
  add("pack", kind.pack_faded, Task::pack);
  add("shift", kind.shift, Task::shift);
  add("refit", kind.refit, Task::refit);
  add("carry", kind.carry, Task::carry);
  add("measure", kind.extent, Task::measure);
  return to;
}

}  // namespace

std::string KindPrograms::name_of(Slot plane) const {
  // Each name goes for the planes from its own up to the next, which are numbered from 0.
  static constexpr std::pair<Slot, const char*> names[] = {
      {slot_in(component::age), "age"},
      {slot_in(component::life), "life"},
      {slot_in(component::position), "position"},
      {slot_in(component::velocity), "velocity"},
      {slot_in(component::rotation), "plain"},
      {slot_in(component::previous), "previous"},
      {slot_in(component::play), "play"},
      {slot_in(component::key), "key"},
      {slot_in(component::generation), "generation"},
      {slot_in(component::ribbon_id), "ribbon"},
      {slot_in(component::trail), "trail"},
      {slot_in(component::extra), "extra"},
      {work::dt, "birth"},
      {work::dead, "dead"},
      {work::collided, "collided"},
      {work::burst_size, "burst"},
      {work::hit_contact, "hit"},
      {work::handed_down, "handedDown"},
      {work::serial, "serial"},
      {work::walls, "wall"},
      {work::travel, "travel"},
      {work::timers, "timer"},
      {slot_in(bank::heritage), "heritage"},
      {slot_in(bank::results), "result"},
      {slot_in(bank::instance), "plane"},
      {first_other, "other"},
  };
  if (bank_of(plane) == bank::extra) plane = kind->extras[index_in_bank(plane)];
  std::pair found =
      *std::prev(std::ranges::upper_bound(names, plane, {}, &std::pair<Slot, const char*>::first));
  if (kind->sweep_planes != 0 && bank_of(plane) == bank::work && plane >= kind->sweep_planes)
    found = {kind->sweep_planes, "sweep"};
  return fill_in("p_$$", {found.second, to_string(plane - found.first)});
}

// Outputs may read what other outputs replace, so all that is read is copied first.
std::string KindPrograms::statements(const Function& function) const {
  const program::Code& code = function.program->code();
  std::string text;
  for (const Slot slot : code.planes) {
    if (slot < slot_in(bank::images) || (slot >= first_other && slot < first_output))
      text += fill_in("let i$ = $;\n", {to_string(slot), name_of(slot)});
  }
  const auto uniform = [&](program::Register r) -> program::Expression {
    const std::size_t word = block_head + function.first_number + r;
    return {fill_in("numbers[$][$]", {to_string(word / 4), to_string(word % 4)})};
  };
  const auto plane = [&](Slot slot) -> program::Expression {
    if (slot < first_output) return {"i" + to_string(slot)};
    const std::uint8_t part = function.parts[slot - first_output];
    return {name_of(function.targets[slot - first_output]) + (part != 0 ? "_" + to_string(part - 1) : "")};
  };
  const auto entry = [&](Slot table, const std::string& index) -> program::Expression {
    if (bank_of(table) == bank::lists) return {fill_in("listEntry($)", {index})};
    if (bank_of(table) >= bank::play)
      return {fill_in("field($u, $)", {to_string(table - slot_in(bank::play)), index})};
    const std::size_t first = bank_of(table) == bank::points ? kind->images.size() + 2 * function.queue : 0;
    return {fill_in("tableEntry($u, $)", {to_string(first + index_in_bank(table)), index})};
  };
  return text + write_statements(code, program::wgsl, {uniform, plane, entry, true});
}

void KindPrograms::write_numbers(Task task, const float* inputs, List<std::uint32_t>& words) {
  for (Function& function : functions) {
    if (function.task != task) continue;
    function.program->prepare(inputs);
    const std::size_t count = function.program->code().loop_uniforms;
    words.resize(words.size() + count);
    std::uint32_t* word = words.end() - count;
    for (const Float4 number : function.program->uniforms().first(count))
      *word++ = std::bit_cast<std::uint32_t>(number.first());
  }
}

const char* Programs::why_not(const CompiledEffect& effect) {
  for (const Kind& kind : effect.kinds) {
    if (kind.links) return "its effect has links";
    if (kind.look && kind.look->is_ribbon()) return "its effect has a ribbon";
    if (kind.look && kind.look->has_host_mesh()) return "its effect has a mesh of the host's";
    if (std::ranges::any_of(kind.sources, &Source::samples_mesh)) return "its effect emits from a mesh";
  }
  return nullptr;
}

std::unique_ptr<Programs> Programs::of(const CompiledEffect& effect) {
  auto programs = std::make_unique<Programs>();
  for (const Kind& kind : effect.kinds) {
    if (!has_memory_for(4 * kind.graph.size() * ProgramCache::bytes_a_node)) return nullptr;
    const KindPrograms& added = programs->kinds.emplace_back(programs_of(effect, kind));
    std::size_t instructions = 0;
    for (const Function& function : added.functions) {
      instructions += function.program->code().loop.size();
      if (instructions > most_instructions || numbers_in(added, function.task) > most_numbers) return nullptr;
    }
  }
  for (std::size_t k = 0; k < 2 * effect.queue_count(); ++k)
    programs->point_versions.push_back(next_version());
  return programs;
}

}  // namespace sparkfield::compute
