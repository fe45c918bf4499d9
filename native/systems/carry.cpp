// Positions are always in the world. A particle in local space is instead moved whenever its play
// is, so it costs nothing while the play stands still.
#include "systems/systems.hpp"

namespace sparkfield {

void remember_positions(Tile& tile) {
  if (!tile.rows.has(component::previous)) return;
  fill(tile.edit3(component::previous), tile.count, tile.position.lanes());
}

void carry_particles(Tile& tile) {
  if (!tile.kind.is_carried) return;
  const Scratch scratch;
  const Frame from = tile.frame(field::old_frame);
  const Frame to = tile.frame();
  from.points_to_local(tile.count, tile.position);
  to.points_to_world(tile.count, tile.position);
  if (tile.velocity) {
    from.vectors_to_local(tile.count, tile.velocity);
    to.vectors_to_world(tile.count, tile.velocity);
  }
  // A teleport leaves no path to spread births along.
  const Planes3 previous = tile.edit3(component::previous);
  scale_add(previous, tile.count, tile.vector_of_play(field::jump), 1, previous.lanes());
}

}  // namespace sparkfield
