#include "runtime/carrying.hpp"

#include "runtime/compute/queue.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/pool_context.hpp"
namespace sparkfield {
namespace {

Float4 shift_of(const Tile& tile, std::uint32_t i, std::uint32_t layers, std::span<const ColliderJump> jumps,
                const Load& load) {
  const auto vector = [&](Component c) {
    return vector_of(tile.rows.plane(c, 0)[i], tile.rows.plane(c, 1)[i], tile.rows.plane(c, 2)[i]);
  };
  if (tile.kind.has(component::velocity) && norm(vector(component::velocity)) > load.speed) return 0;

  const Float4 place = vector(component::position);
  for (const ColliderJump& jump : jumps) {
    const Float4 own = jump.from.to_local(place);
    if ((jump.layers & layers) != 0 && jump.own_bounds.touches({own - load.reach, own + load.reach}))
      return jump.to.to_world(own) - place;
  }
  return 0;
}

}  // namespace

void carry_loads(WorldContext& world, std::span<const ColliderJump> jumps, const Load& load) {
  if (world.compute != nullptr) world.compute->carry(world, jumps, load);
  const auto carry = [&](const Tile& tile) {
    const std::uint32_t layers = tile.kind.hit_layers();
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      const Float4 shift = shift_of(tile, i, layers, jumps, load);
      for (Slot axis = 0; axis < 3; ++axis) tile.plane(work::carried + axis)[i] = shift.raw[axis];
    }
    world.succeeds(tile.run(tile.kind.carry));
  };
  for (PlayingEffect* playing : world.effects.all()) {
    for (const Kind& kind : playing->effect->kinds) {
      const PoolContext context{world, *playing, kind};
      if (!kind.carry.is_empty())
        context.holder().on_cpu(context).edit(context, {.with_fading = true}, carry);
    }
  }
}
}  // namespace sparkfield
