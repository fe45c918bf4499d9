#include "runtime/gpu/birth_pass.hpp"

#include "program/number.hpp"
#include "runtime/spawn/spawn_queue.hpp"

namespace sparkfield::gpu {
namespace {

using program::Bits;
using program::Extract;
using program::Number;

// While the birth is put together, and then as its passes load it.
constexpr Slot number_plane = slot_in(bank::instance);
constexpr Slot first_word = 0;

// The inputs are those of the play table, then the words of the request, and then its heritage.
std::size_t request_inputs(const CompiledEffect& effect) { return effect.input_count(); }
constexpr std::size_t request_words = sizeof(SpawnRequest) / sizeof(float);

// As `deal_births`.
Extract record_dealing(const CompiledEffect& effect, const Source& source) {
  Extract deal;
  const program::Recording recording(deal.graph);
  const auto word = [&](std::size_t offset, program::Type type = program::Type::bits) {
    return program::input(static_cast<Slot>(request_inputs(effect) + offset / sizeof(float)), type);
  };
  const Bits number(program::load(number_plane, program::rate::per_lane, program::Type::bits));
  const Number size = to_float(Bits(word(offsetof(SpawnRequest, burst_size))));
  const auto [time, place] =
      time_and_place(to_float(number), size, word(offsetof(SpawnRequest, early), program::Type::number),
                     word(offsetof(SpawnRequest, spacing), program::Type::number));
  deal.outputs = {program::store(work::dt, time),
                  program::store(work::key, (number + Bits(word(offsetof(SpawnRequest, key)))).as_number()),
                  program::store(work::index, place),
                  program::store(work::count, size),
                  program::store(slot_in(component::play), word(offsetof(SpawnRequest, play))),
                  program::store(slot_in(component::generation), word(offsetof(SpawnRequest, generation)))};
  for (std::size_t k = 0; k < source.inherited.size(); ++k) {
    deal.outputs.push_back(program::store(slot_in(bank::heritage, source.inherited[k]),
                                          word(sizeof(SpawnRequest) + k * sizeof(float))));
  }
  return deal;
}

// Its outputs name the planes where they are stored.
Extract record_birth(const CompiledEffect& effect, const Source& source) {
  const Kind& kind = effect.kinds[source.target];
  Extract whole = record_dealing(effect, source);
  for (const EntryPoint* entry : effect.birth_entries(source)) {
    if (entry != &kind.catch_up)
      append(whole, specialize(effect.kinds[entry->kind].graph, entry->outputs, entry->replacements));
  }

  Extract birth;
  const List<program::NodeId> copies =
      copy_nodes(whole.graph, [&](program::NodeId /*id*/, program::Node node) {
        if (node.op == program::Op::lookup)
          node = {program::Op::input,
                  node.type,
                  program::rate::per_step,
                  {},
                  input::play_fields + node.detail - slot_in(bank::play)};
        if (node.op != program::Op::load) return birth.graph.add(node);
        return std::exchange(node.detail, first_word) == number_plane ? birth.graph.add(node)
                                                                      : program::Graph::zero;
      });
  for (const program::Output& output : whole.outputs) {
    const Slot plane =
        bank_of(output.plane) == bank::extra ? kind.extras[index_in_bank(output.plane)] : output.plane;
    birth.outputs.push_back({output.op, plane, {copies[output.values[0]]}});
  }
  return birth;
}

Number value_in(const Extract& birth, Slot plane) {
  const program::Output* const output = std::ranges::find(birth.outputs, plane, &program::Output::plane);
  return output != birth.outputs.end() ? Number::of(output->values[0]) : Number();
}

Extract record_of(Extract birth, std::span<const Slot> planes) {
  const program::Recording recording(birth.graph);
  List<program::Output> record;
  const auto add = [&](Number word) {
    record.push_back(program::store(static_cast<Slot>(record.size() + 1), word));
  };
  for (const Slot plane : planes) add(value_in(birth, plane));
  add(select(program::Truth(value_in(birth, work::dead)), Number(1), 0));
  birth.outputs = record;
  return birth;
}

Extract life_of(Extract birth, const Kind& kind) {
  const program::Recording recording(birth.graph);
  const Number left = kind.has(component::life)
                          ? max(0, value_in(birth, slot_in(component::life)) * (1 / life_margin) -
                                       value_in(birth, slot_in(component::age)))
                          : INFINITY;
  birth.outputs = {program::store(1, select(program::Truth(value_in(birth, work::dead)), Number(-1), left))};
  return birth;
}

}  // namespace

BirthPass::BirthPass(const CompiledEffect& effect, const Source& source, std::span<const Slot> planes)
    : BirthPass(effect, source, planes, record_birth(effect, source)) {}

BirthPass::BirthPass(const CompiledEffect& effect, const Source& source, std::span<const Slot> planes,
                     const Extract& birth)
    : queue(source.queue),
      pass{1,
           static_cast<std::uint32_t>(planes.size() + 1),
           {},
           program::Program(record_of(birth, planes)),
           true},
      inputs_(request_inputs(effect) + request_words + source.inherited.size()),
      life_(life_of(birth, effect.kinds[source.target])) {}

void BirthPass::prepare(const SpawnRequest& request, std::span<const float> heritage,
                        const PlayTable& plays) {
  float* const request_place = std::ranges::copy(plays.all_inputs(), inputs_.data()).out;
  for (std::size_t field = 0; field < plays.field_count(); ++field)
    inputs_[input::play_fields + field] = plays.get(field, request.play);
  std::memcpy(request_place, &request, sizeof request);
  std::ranges::copy(heritage, request_place + request_words);
  life_.prepare(inputs_.data());
  pass.program.prepare(inputs_.data());
}

// Each life takes the place of its number.
void BirthPass::write_lives(std::uint32_t count, float* lives) {
  Word4 numbers = lane_numbers();
  for (std::uint32_t i = 0; i < count; i += 4, numbers = numbers + 4U) store(lives + i, numbers);
  std::fill_n(life_.addresses(), life_.code().planes.size(), lives);
  life_.run(count, false);
}

}  // namespace sparkfield::gpu
