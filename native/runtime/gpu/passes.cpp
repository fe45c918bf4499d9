#include "runtime/gpu/passes.hpp"

#include "base/memory.hpp"
#include "program/number.hpp"
#include "runtime/program_cache.hpp"

namespace sparkfield::gpu {
namespace {

using program::NodeId;
using program::Number;
using program::Op;
using program::Truth;

template <class T>
std::uint32_t position_of(const List<T>& items, const T& item) {
  return static_cast<std::uint32_t>(std::find(items.begin(), items.end(), item) - items.begin());
}

List<Slot> planes_of(const Kind& kind, const Layout& layout) {
  List<Slot> planes;
  for (const Component c : kind.components) {
    for (std::size_t plane = 0; plane < layout[c]; ++plane) planes.push_back(slot_in(c, plane));
  }
  return planes;
}

// Copies an entry point into a graph over records. That graph is the current one while this lives.
class Translation {
 public:
  Translation(const Kind& kind, const EntryPoint& entry, const List<Slot>& planes)
      : source_(specialize(kind.graph, entry.outputs, entry.replacements)),
        kind_(kind),
        planes_(planes),
        recording_(target_.graph) {
    copies_ = copy_nodes(source_.graph, [&](NodeId /*id*/, program::Node node) {
      if (node.op == Op::load) node.detail = word_of(static_cast<Slot>(node.detail));
      if (node.op == Op::lookup) node.detail = table_of(static_cast<Slot>(node.detail));
      return target_.graph.add(node);
    });
  }

  std::span<const program::Output> outputs() const { return source_.outputs; }
  Number value(const program::Output& output, std::size_t k = 0) const {
    return Number::of(copies_[output.values[k]]);
  }
  std::uint32_t word_of(Slot slot) const {
    return position_of(planes_, bank_of(slot) == bank::extra ? kind_.extras[index_in_bank(slot)] : slot);
  }
  Number steps_dead() const { return program::load(static_cast<Slot>(planes_.size())); }

  Pass finish(std::span<const Number> result) {
    const auto words_in = static_cast<std::uint32_t>(planes_.size() + 1);
    auto slot = static_cast<Slot>(words_in);
    for (const Number word : result) target_.outputs.push_back(program::store(slot++, word));
    return {words_in, static_cast<std::uint32_t>(result.size()),
            fields_,  program::Program(target_),
            false,    other_tables_};
  }

 private:
  std::uint32_t table_of(Slot slot) {
    if (bank_of(slot) < bank::play) {
      const auto table = bank_of(slot) == bank::images ? kind_.images[index_in_bank(slot)] : nullptr;
      const std::uint32_t place = position_of(other_tables_, table);
      if (place == other_tables_.size()) other_tables_.push_back(table);
      return Pass::first_other_table + place;
    }
    const auto field = static_cast<std::uint16_t>(slot - slot_in(bank::play));
    const std::uint32_t place = position_of(fields_, field);
    if (place == fields_.size()) fields_.push_back(field);
    return Pass::first_table + place;
  }

  program::Extract source_, target_;
  const Kind& kind_;
  const List<Slot>& planes_;
  program::Recording recording_;
  List<NodeId> copies_;
  List<std::uint16_t> fields_;
  Bitmaps other_tables_;
};

Pass step_pass(const Kind& kind, const List<Slot>& planes) {
  Translation step(kind, kind.step.move, planes);
  // As bits, which a GPU cannot round or flush on the way.
  List<Number> record;
  for (std::size_t word = 0; word <= planes.size(); ++word) {
    record.push_back(
        program::load(static_cast<Slot>(word), program::rate::per_lane_and_step, program::Type::bits));
  }
  const Number steps_dead = step.steps_dead();
  for (const program::Output& output : step.outputs()) {
    if (output.op == Op::store) record[step.word_of(output.plane)] = step.value(output);
    if (output.plane == work::dead)
      record.back() = steps_dead + select(Truth(step.value(output)) | (steps_dead > 0), Number(1), 0);
  }
  return step.finish(record);
}

Pass pack_pass(const Kind& kind, const List<Slot>& planes, std::span<std::uint32_t> offsets) {
  Translation pack(kind, kind.pack_faded, planes);
  List<Number> instance;
  for (std::uint32_t& offset : offsets) offset = no_offset;
  for (const program::Output& output : pack.outputs()) {
    offsets[index_in_bank(output.plane)] = static_cast<std::uint32_t>(instance.size() * sizeof(float));
    for (std::size_t k = 0; k < operand_count(output.op); ++k) instance.push_back(pack.value(output, k));
  }
  // One that died in the last step shows until the picture has passed its death.
  Number& phase = instance[offsets[static_cast<std::size_t>(Attribute::position)] / sizeof(float) + 3];
  const Truth has_faded = (program::input(input::lag) <= 0) | (phase > 1);
  phase = select(pack.steps_dead() > select(has_faded, Number(), 1), Number(-1), phase);
  return pack.finish(instance);
}

// A set of points, an image or a list: a birth's shader has only the fields of its play.
bool reads_tables(const CompiledEffect& effect, const Source& source) {
  return std::ranges::any_of(effect.birth_entries(source), [&](const EntryPoint* entry) {
    const List<Slot> tables = find_tables(effect.kinds[entry->kind].graph, entry->outputs);
    return std::ranges::any_of(tables, [](Slot table) { return bank_of(table) < bank::play; });
  });
}

}  // namespace

Passes::Passes(const Kind& kind, const Layout& layout)
    : planes(planes_of(kind, layout)),
      step(step_pass(kind, planes)),
      pack(pack_pass(kind, planes, offsets)) {}

std::unique_ptr<Passes> Passes::of(const CompiledEffect& effect, const Kind& kind) {
  const auto has_memory_to_copy = [](std::size_t nodes) {
    return has_memory_for(2 * nodes * ProgramCache::bytes_a_node);
  };
  if (!has_memory_to_copy(kind.graph.size())) return nullptr;
  auto passes = std::make_unique<Passes>(kind, effect.registry.layout);
  if (!passes->step.fits() || !passes->pack.fits()) return nullptr;

  for (const CompiledEffect::SourcePlace place : effect.queues) {
    const Kind& emitter = effect.kinds[place.kind];
    const Source& source = emitter.sources[place.index];
    if (source.target != kind.index || source.samples_mesh || reads_tables(effect, source) ||
        !has_memory_to_copy(kind.graph.size() + emitter.graph.size()))
      continue;
    auto birth = std::make_unique<BirthPass>(effect, source, passes->planes);
    if (birth->pass.fits()) passes->births.push_back(std::move(birth));
  }
  return passes;
}

}  // namespace sparkfield::gpu
