#include "standalone/lone_play.hpp"

#include "compiled/drift.hpp"
#include "compiled/play_fields.hpp"
#include "math/random.hpp"

namespace sparkfield::standalone {
namespace {

Number input_value(NamedProgram& p, std::size_t slot) {
  struct Named {
    Slot first;
    std::uint8_t size;
    const char* field;
  };
  static constexpr Named names[] = {
      {input::dt, 1, "step"},
      {input::epoch, 1, "began"},
      {input::time_in_epoch, 1, "time"},
      {input::view_center, 3, "viewCenter"},
      {input::view_size, 3, "viewSize"},
      {input::old_view_center, 3, "viewCenter"},
      {input::old_view_size, 3, "oldViewSize"},
      {input::pointer, 3, "pointer"},
      {input::has_pointer, 1, "hasPointer"},
      {input::pointer_down, 1, "pointerDown"},
      {input::head_start, 1, "headStart"},
  };
  for (const auto& [first, size, field] : names) {
    if (slot - first < size) return size == 1 ? state(p, field) : state(p, field, slot - first);
  }
  if (slot == input::seed) return scramble(Bits(state(p, "seed", Type::bits))).as_number();
  const bool is_density = slot >= input::play_fields;
  const bool is_kept = slot == input::drift + offsetof(Drift, kept) / sizeof(float);
  return is_density || is_kept || slot == input::pace ? 1 : 0;
}

Number play_value(NamedProgram& p, std::size_t which) {
  if (which >= field::params) {
    const std::size_t number = (which - field::params) / 3;
    return state(p, which == field::old_param(number) ? "oldParams" : "params", number);
  }
  if (which < field::jump) {
    const std::size_t part = which % field::placement_size;
    if (part == field::scale) return state(p, "scale");
    if (part >= field::turn) return part == field::turn + 3 ? 1 : 0;
    return state(p, which - part == field::old_placement ? "oldOrigin" : "origin", part);
  }
  if (which < field::time) return state(p, "jump", which - field::jump);
  if (which == field::time) return state(p, "time");
  if (which == field::old_time) return state(p, "oldTime");
  return which == field::rate || which == field::opacity || which == field::density ? 1 : 0;
}

Expression table_named(Slot table) {
  const std::string index = std::to_string(index_in_bank(table));
  if (bank_of(table) == bank::images) return {"s.images[" + index + "][$]", Type::bits};
  if (bank_of(table) == bank::lists) return {"s.lists[$]", Type::number};
  return index_in_bank(table) == 0 ? Expression{"s.source.points[$]", Type::number}
                                   : Expression{"s.source.colors[$]", Type::bits};
}

}  // namespace

Number state(NamedProgram& into, const char* field, Type type) {
  return into.read({fill_in("s.$", {field}), type}, program::rate::per_step);
}

Number state(NamedProgram& into, const char* field, std::size_t entry) {
  return state(into, fill_in("$[$]", {field, std::to_string(entry)}).c_str());
}

List<program::Output> copy_entry(NamedProgram& into, const Kind& kind, const EntryPoint& entry,
                                 PlaneReader plane, Truth is_moving, std::optional<PlaneReader> other) {
  using program::Op;
  program::Extract source = specialize(kind.graph, entry.outputs, entry.replacements);
  const List<program::NodeId> copies = copy_nodes(source.graph, [&](program::NodeId, program::Node node) {
    const auto slot = static_cast<Slot>(node.detail);
    // With no slider to drag, the effect's numbers can fold.
    if (node.op == Op::uniform) return program::constant_node(node.type, node.detail);
    if (node.op == Op::input) return slot == input::is_moving ? is_moving.id : input_value(into, slot).id;
    if (node.op == Op::load)
      return bank_of(slot) == component::play ? program::Graph::zero : plane(slot, node.type).id;
    if (node.op == Op::other && other) return (*other)(slot, node.type).id;
    if (node.op == Op::lookup) {
      if (bank_of(slot) >= bank::play) return play_value(into, slot - slot_in(bank::play)).id;
      node.detail = into.table(table_named(slot));
      node.rate = program::rate::per_step;
    }
    return program::Graph::current().add(node);
  });
  for (program::Output& output : source.outputs) {
    for (program::NodeId& value : output.values) value = copies[value];
  }
  return std::move(source.outputs);
}

}  // namespace sparkfield::standalone
