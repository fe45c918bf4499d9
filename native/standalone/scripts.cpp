#include "standalone/scripts.hpp"

#include "compiled/births.hpp"
#include "program/functions.hpp"
#include "standalone/lone_play.hpp"

namespace sparkfield::standalone {
namespace {

using program::Output;
using Trigger = Source::Trigger;

// The particle in hand, and its emitter.
constexpr const char* own_word = "d[i + $]";
constexpr const char* emitter_word = "e[j + $]";

std::string as_loop(const NamedProgram& p) {
  const auto [before, each] = p.in_js();
  return fill_in("(s, d, i, n, w, e, j) => {$for (let k = 0; k < n; k++, i += w) {$}}", {before, each});
}

Number read_own(NamedProgram& p, RecordLayout& layout, Slot plane, Type type) {
  return p.read(layout.name_of(own_word, plane, type), program::rate::per_lane_and_step);
}

Number read_emitter(NamedProgram& p, RecordLayout& layout, Slot plane, Type type) {
  return p.read(layout.name_of(emitter_word, plane, type), program::rate::per_step);
}

std::string storing(NamedProgram& p, RecordLayout& layout, std::span<const Output> outputs) {
  for (const Output& output : outputs) {
    const program::NodeId value = output.values[0];
    p.write(layout.name_of(own_word, output.plane, program::Graph::current()[value].type), Number::of(value));
  }
  return as_loop(p);
}

// As a SpawnRequest. The steps are short enough for each burst to have a request, the one of turn `s.turn`.
struct Request {
  Bits key;
  Number burst_size = 1, early{}, spacing{};
  Bits generation = 0U;
};

Request request_of(NamedProgram& p, const Source& source, std::size_t index, PlaneReader emitter) {
  const auto timer = [&](work::Timer plane, Type type = Type::number) {
    return emitter(work::timer(index, plane), type);
  };
  const Bits key(emitter(slot_in(component::key), Type::bits));
  const Bits turn(state(p, "turn", Type::bits));
  const auto burst = [&](Bits number, Number early) {
    return Request{burst_key(key, source.salt, number), state(p, "count"), early};
  };
  Request request = [&] {
    switch (source.trigger) {
      case Trigger::stream:
        return Request{stream_key(key, source.salt, Bits(timer(work::first_number, Type::bits))), 1,
                       timer(work::early), timer(work::spacing)};
      case Trigger::timer:
        return burst(Bits(timer(work::first_number, Type::bits)) + turn,
                     max(0, timer(work::early) - timer(work::spacing) * to_float(turn)));
      case Trigger::death:
        return burst(0U, timer(work::early));
      case Trigger::collision:
        return burst(Bits(timer(work::first_number, Type::bits)), 0);
      default:
        return burst(turn, 0);
    }
  }();
  if (source.continues_loop) request.generation = Bits(emitter(slot_in(component::generation), Type::bits));
  if (source.generations != 0) request.generation = request.generation + 1U;
  return request;
}

// The entries of a birth hand their planes on to each other, and only what lasts is stored.
std::string birth_of(NamedProgram& p, const CompiledEffect& effect, const Source& source,
                     const Request& request, PlaneReader emitter, RecordLayout& layout) {
  const Kind& kind = effect.kinds[source.target];
  const Number number = p.read({"k", Type::number}, program::rate::per_lane);
  const auto [time, place] = time_and_place(number, request.burst_size, request.early, request.spacing);
  const Bits key = Bits(p.read({"k | 0", Type::bits}, program::rate::per_lane)) + request.key;
  List<Output> planes{program::store(work::key, key.as_number()), program::store(work::index, place),
                      program::store(work::count, request.burst_size), program::store(work::dt, time)};
  if (kind.has(component::generation))
    planes.push_back(program::store(slot_in(component::generation), request.generation.as_number()));

  const auto find = [&](Slot plane) { return std::ranges::find(planes, plane, &Output::plane); };
  const auto read = [&](Slot plane, Type type) {
    if (bank_of(plane) == bank::heritage) return emitter(source.heritage[index_in_bank(plane)], type);
    return find(plane) != planes.end() ? Number::of(find(plane)->values[0]) : Number();
  };
  for (const EntryPoint* entry : {&source.launch, &kind.start, &kind.settle}) {
    if (entry->is_empty()) continue;
    for (const Output& output : copy_entry(p, effect.kinds[entry->kind], *entry, read))
      (find(output.plane) != planes.end() ? *find(output.plane) : planes.emplace_back()) = output;
  }
  planes.erase_if([](const Output& output) { return output.plane > work::dt; });
  return storing(p, layout, planes);
}

}  // namespace

std::string step_script(const Kind& kind, const EntryPoint& replacing, RecordLayout& layout) {
  NamedProgram p;
  const Truth is_newborn = kind.is_root ? Truth(false) : Truth(state(p, "isNewborn", Type::truth));
  const auto read = [&](Slot plane, Type type) {
    if (plane == work::dt) return state(p, kind.is_root ? "step" : "dt");
    return plane == work::dead ? is_newborn.as_number() : read_own(p, layout, plane, type);
  };
  const EntryPoint either{kind.step.move.outputs, replacing.replacements};
  return storing(p, layout, copy_entry(p, kind, either, read, ~is_newborn));
}

std::string refit_script(const Kind& kind, RecordLayout& layout) {
  NamedProgram p;
  const auto read = [&](Slot plane, Type type) { return read_own(p, layout, plane, type); };
  return storing(p, layout, copy_entry(p, kind, kind.refit, read));
}

std::string pack_script(const Kind& kind, RecordLayout& layout, std::span<const InstanceValue> values) {
  NamedProgram p;
  const auto read = [&](Slot plane, Type type) { return read_own(p, layout, plane, type); };
  const List<Output> packed = copy_entry(p, kind, kind.pack_scaled, read);
  for (const auto [attribute, part] : values) {
    const Slot plane = slot_in(bank::instance, static_cast<std::size_t>(attribute));
    const auto& parts = std::ranges::find(packed, plane, &Output::plane)->values;
    const Bits bytes(Number::of(parts[0]));
    p.write({"e[j++]", Type::number}, attribute == Attribute::color
                                          ? to_float(bytes >> (8 * part) & 255U) / 255
                                          : Number::of(parts[part]));
  }
  return as_loop(p);
}

Slot turns_plane(const Source& source, std::size_t index) {
  if (source.trigger == Trigger::death) return work::dead;
  if (source.trigger == Trigger::collision) return work::collided;
  return work::timer(index, source.trigger == Trigger::timer ? work::times : work::due);
}

std::string count_script(const Kind& emitter, std::size_t index, RecordLayout& layout) {
  NamedProgram p;
  const Source& source = emitter.sources[index];
  const auto read = [&](Slot plane, Type type) { return read_emitter(p, layout, plane, type); };
  const Request request = request_of(p, source, index, read);
  Number count;
  if (source.trigger == Trigger::stream) {
    count = read(work::timer(index, work::times), Type::number);
  } else {
    const List<Output> size = copy_entry(p, emitter, source.size, read);
    const Number chance = Number::of(size[1].values[0]);
    const bool is_sure = chance.id == Number(1).id || source.trigger == Trigger::population;
    count = Number::of(size[0].values[0]);
    if (!is_sure) count = select(program::draw(chance_key(request.key)) < chance, count, 0);
  }
  if (source.generations != 0)
    count = select(to_float(request.generation) <= static_cast<float>(source.generations), count, 0);
  p.write({"s.count", Type::number}, count);
  const auto [before, each] = p.in_js();
  return fill_in("(s, e, j) => {$$}", {before, each});
}

std::string birth_script(const CompiledEffect& effect, const Kind& emitter, std::size_t index,
                         std::span<RecordLayout> layouts) {
  NamedProgram p;
  const Source& source = emitter.sources[index];
  const auto read = [&](Slot plane, Type type) {
    // A population is made up after the step, with no path to spread its births along.
    const bool is_path = plane >= work::travel && plane < work::timers;
    if (is_path && source.trigger == Trigger::population) return Number();
    return read_emitter(p, layouts[emitter.index], plane, type);
  };
  return birth_of(p, effect, source, request_of(p, source, index, read), read, layouts[source.target]);
}

std::string start_script(const CompiledEffect& effect, RecordLayout& layout) {
  NamedProgram p;
  const Request request{.key = root_key<Bits>(Bits(state(p, "seed", Type::bits)), 0U),
                        .generation = effect.root.generations != 0 ? 1U : 0U};
  const auto origin = [&](Slot plane, Type /*type*/) { return state(p, "origin", index_in_bank(plane)); };
  return birth_of(p, effect, effect.root, request, origin, layout);
}

}  // namespace sparkfield::standalone
