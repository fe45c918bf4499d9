// A paused play's particles take the same step as their neighbours, and then keep what they had. While no
// play is paused, all of this folds away.
#include "compiler/systems/systems.hpp"

namespace sparkfield {

void hold_paused(Builder& b, EntryPoint& entry, const Builder::Particle& carried) {
  const Truth runs = b.play_field(field::rate) > 0;
  const program::Graph& graph = b.kind.graph;
  for (program::Output& output : entry.outputs) {
    const Number value = Number::of(output.values[0]);
    const std::uint8_t bank = bank_of(output.plane);
    if (output.op == program::Op::flag) output.values[0] = (Truth(value) & runs).id;
    const bool is_path =
        bank == component::previous || (output.plane >= b.drawn_from && output.plane < b.drawn_from + 3);
    if (bank > bank::extra || is_path) continue;
    const std::size_t axis = index_in_bank(output.plane);
    const Number kept =
        bank == component::position ? carried.position[axis]
        : bank == component::velocity
            ? carried.velocity[axis]
            : program::load(output.plane, program::rate::per_lane_and_step, graph[value.id].type);
    output.values[0] = select(runs, value, kept).id;
  }
}

}  // namespace sparkfield
