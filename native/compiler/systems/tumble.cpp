#include "compiler/systems/tumble.hpp"

#include "math/random.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

Number stillness(Context& context) {
  const Number3 velocity = context[Context::velocity].vector();
  return select(dot(velocity, velocity) < 1e-6F, Number(1), 0);
}

Number chance(Number seed, std::uint32_t which) {
  const Number high = floor(seed * 4096);
  return program::hash_cell((round_to_int(high) << 12) + round_to_int(seed * 0x1p24F - high * 4096), which);
}

}  // namespace

Number seed_of(const Context& context) { return context.draw(derive_key(3, 0)); }

// Only a collider brings a particle to rest. One that merely hangs in the air goes on.
Tumble::Tumble(Builder& b) {
  if (b.type.look->tumble == 0 || !b.kind.collides) return;
  Context context = b.context(b.read_particle(), b.step_dt);
  rest_ = Sum::start(b, stillness(context));
}

Number Tumble::seconds_at_rest(Context& context, Number lag) const {
  return rest_ ? rest_->at(stillness(context), context, lag) : 0;
}

Turn Tumble::turn(const Look& look, Context& context, Number lag) const {
  return tumble_after(look, seed_of(context), context[Context::age][0] - seconds_at_rest(context, lag));
}

// The axis stays near a sprite's plane, or some would only spin.
Turn tumble_after(const Look& look, Number seed, Number seconds) {
  const Number heading = 6.283F * chance(seed, 1);
  const Number half =
      (within_period(program::uniform(look.tumble, &look.tumble) * (tau / 360) * seconds, 2 * tau) +
       6.283F * chance(seed, 2)) *
      0.5F;
  const Number3 way{cos(heading), sin(heading), chance(seed, 3) - 0.5F};
  const Number3 axis = way * (sin(half) / length(way));
  return {axis.x, axis.y, axis.z, cos(half)};
}

}  // namespace sparkfield
