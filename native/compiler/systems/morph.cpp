// The systems that send particles to new homes, with new colours. See runtime/morph.hpp.

#include "compiler/systems/view.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

// About as long as a lively spring takes to arrive.
constexpr float fade_seconds = 0.7F;

Number load_word(Slot plane) {
  return program::load(plane, program::rate::per_lane_and_step, program::Type::bits);
}

// A particle's goal is the colour that it fades to. `left` has the seconds to go, negated if it leaves.
void record_aim(Builder& b, const LookPlan& look, Slot goal_plane, Slot left_plane) {
  EntryPoint& entry = b.kind.aim;
  const Bits orders(load_word(work::aim_orders));
  const auto is_told = [&](std::uint32_t order) { return to_float(orders & order) > 0; };
  const Truth moves = is_told(aim::moves_home);
  const Truth jumps = is_told(aim::jumps);
  const Builder::Particle particle = b.read_particle();

  const Number3 home = program::load3(work::aim_place);
  store3(entry, b.home_planes, select(moves, home, program::load3(b.home_planes)));
  const Number3 jump = select(jumps, b.placement().point_to_world(home) - particle.position, {});
  move_without_path(b, entry, [&](std::size_t axis, Number old) { return old + jump[axis]; });
  store3(entry, slot_in(component::velocity), select(is_told(aim::halts), {}, particle.velocity));

  Context context = b.context(particle, b.step_dt);
  const Appearance point{.color = unpack_color(Bits(load_word(work::aim_color)))};
  const Number tinted = pack_color(look.product(context, LookPlan::at_birth, point).color).as_number();
  const Number goal = select(is_told(aim::takes_color), tinted, load_word(goal_plane));
  entry.add(program::store(goal_plane, goal));
  entry.add(
      program::store(slot_in(component::color), select(jumps, goal, load_word(slot_in(component::color)))));
  const Number seconds =
      select(jumps, Number(), select(is_told(aim::leaves), Number(-fade_seconds), fade_seconds));
  entry.add(program::store(left_plane, select(moves, seconds, program::load(left_plane))));
}

// Each step covers its share of what is left, so the last one lands on the goal whatever was rounded.
void record_fade(Builder& b, Slot goal_plane, Slot left_plane) {
  EntryPoint& entry = b.kind.fade;
  const Number left = program::load(left_plane);
  const Truth is_over = abs(left) <= b.step_dt;
  const Number share = select(is_over, Number(1), b.step_dt / abs(left));
  const Number stored = load_word(slot_in(component::color));
  Color color = unpack_color(Bits(stored));
  Color goal = unpack_color(Bits(load_word(goal_plane)));
  goal[3] = select(left < 0, Number(), goal[3]);
  for (std::size_t c = 0; c < 4; ++c) color[c] = mix(color[c], goal[c], share);
  entry.add(program::store(slot_in(component::color),
                           select(abs(left) > 0, pack_color(color).as_number(), stored)));
  entry.add(program::store(left_plane, left - left * share));
  entry.add(program::flag(work::dead, is_over & (left < 0)));
  entry.add(program::flag(work::is_fading, abs(left) > b.step_dt));
}

}  // namespace

void record_morph(Builder& b, const LookPlan& look) {
  const Slot goal_plane = b.add_extra();
  const Slot left_plane = b.add_extra();
  b.kind.home_planes = b.home_planes;
  b.kind.settle.add(program::store(goal_plane, load_word(slot_in(component::color))));
  b.kind.settle.add(program::store(left_plane, 0));
  record_aim(b, look, goal_plane, left_plane);
  record_fade(b, goal_plane, left_plane);
}

}  // namespace sparkfield
