#include "compiler/systems/legacy.hpp"

namespace sparkfield {
namespace {

// The planes of `legacy`, from `origin` on.
using PartPlace = std::array<Number, legacy::planes - legacy::origin>;

PartPlace place_of_new_part(Builder& b, const Part& part, const Legacy& legacy) {
  Number3 origin = legacy.position;
  Turn turn = combined(b.play_turn(field::origin), legacy.turn);
  if (part.is_carried) {
    const Turn play = b.table_turn(field::origin);
    origin = b.table_placement(field::origin).point_to_local(origin);
    turn = combined(Turn{-play[0], -play[1], -play[2], play[3]}, turn);
  }
  return {origin.x, origin.y, origin.z, turn[0],
          turn[1],  turn[2],  turn[3],  b.table_field(field::time) - program::load(work::dt)};
}

}  // namespace

void hand_down(Builder& b, Source& source, const Legacy& legacy, Builder::Reader inherit) {
  EntryPoint& launch = source.launch;
  if (b.scope.facts.reads_normal) store3(launch, work::handed_down + legacy::normal, legacy.normal);
  if (b.scope.facts.takes_emit_options)
    launch.add(program::store(work::handed_down + legacy::tint, legacy.tint.as_number()));

  // The emitter's placement is read as its own planes, which here are those of the child.
  PartPlace place;
  for (std::size_t k = 0; k < place.size() && b.type.part.number != 0; ++k) {
    const auto plane = static_cast<Slot>(b.legacy_planes + legacy::origin + k);
    place[k] = inherit(plane, program::rate::per_lane_and_step, program::Type::number);
    launch.replacements.push_back({program::load(plane).id, place[k].id});
  }
  const Part& part = b.target_of(source).description->part;
  if (part.number != b.type.part.number) place = place_of_new_part(b, part, legacy);
  for (std::size_t k = 0; k < place.size() && part.number != 0; ++k)
    launch.add(program::store(work::handed_down + legacy::origin + k, place[k]));
}

void take_legacy(Builder& b, Builder::Particle& newborn) {
  KindDraft& kind = b.kind;
  for (Slot k = legacy::origin; k < legacy::planes && b.type.part.number != 0; ++k) {
    const Number given = program::load(work::handed_down + k);
    const Number stored = program::load(b.legacy_planes + k);
    kind.start.add(program::store(b.legacy_planes + k, given));
    for (EntryPoint* entry : {&kind.start, &kind.settle})
      entry->replacements.push_back({stored.id, given.id});
    if (k < legacy::turn && !b.type.part.is_carried)
      b.shift(stored, b.input(input::shift + k - legacy::origin));
  }
  if (b.scope.facts.reads_normal) {
    const Number3 normal = program::load3(work::handed_down + legacy::normal);
    newborn.normal = kind.is_local ? b.placement().basis.turn_back(normal) : normal;
    store3(kind.start, b.legacy_planes + legacy::normal, newborn.normal);
  }
  if (!b.scope.facts.takes_emit_options) return;
  // A draw that is stored at birth may read it as the kind keeps it.
  const Number tint =
      program::load(work::handed_down + legacy::tint, program::rate::per_lane, program::Type::bits);
  kind.start.add(program::store(b.legacy_planes + legacy::tint, tint));
  kind.start.replacements.push_back({newborn.tint.id, tint.id});
}

Turn emitted_turn(const Builder& b) {
  if (!b.kind.is_root || !b.scope.facts.takes_emit_options) return {0, 0, 0, 1};
  const auto part = [&](std::size_t k) { return b.emit_option(emitted::turn + k); };
  return {part(0), part(1), part(2), select(b.emit_option(emitted::has_turn) > 0, part(3), 1)};
}

Term emitted_variable(Builder& b, const Variable& variable, const Term& initial) {
  if (!b.scope.facts.takes_emit_options || initial.type == Term::Type::truth) return initial;
  List<EmitVariable>& all = b.scope.emit_variables;
  const EmitVariable own{variable.name, static_cast<std::uint8_t>(initial.size())};
  const auto place = static_cast<std::size_t>(std::ranges::find(all, own) - all.begin());
  if (place == limits::emit_variables) return initial;
  if (place == all.size()) all.push_back(own);
  const std::size_t first = emitted::variables + place * emitted::variable_size;
  Term term = initial;
  for (std::size_t k = 0; k < term.size(); ++k)
    term.parts[k] = select(b.emit_option(first) > 0, b.emit_option(first + 1 + k), initial.parts[k]);
  return term;
}

}  // namespace sparkfield
