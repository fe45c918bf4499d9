// The systems that send particles to new homes, with new colours. See runtime/morphs.hpp.

#include "compiler/systems/view.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

// About as long as a lively spring takes to arrive.
constexpr float fade_seconds = 0.7F;

Truth is_told(std::uint32_t order) { return to_float(program::load_bits(work::aim_orders) & order) > 0; }

Number own_color() { return program::load_bits(slot_in(component::color)).as_number(); }

// As bytes: the colour that its point gives it, or else the goal that it had.
Number next_goal(Builder& b, const LookPlan& look, Slot goal_plane) {
  Context context = b.context(b.read_particle(), b.step_dt);
  const Appearance point{.color = unpack_color(program::load_bits(work::aim_color))};
  const Number tinted = pack_color(look.product(context, LookPlan::at_birth, point).color).as_number();
  return select(is_told(aim::takes_color), tinted, program::load_bits(goal_plane).as_number());
}

void move_home(Builder& b, EntryPoint& entry, const Number3& home) {
  const Builder::Particle particle = b.read_particle();
  store3(entry, b.home_planes, home);
  const Number3 jump =
      select(is_told(aim::jumps), b.placement().point_to_world(home) - particle.position, {});
  move_without_path(b, entry, [&](std::size_t axis, Number old) { return old + jump[axis]; });
  store3(entry, slot_in(component::velocity), select(is_told(aim::halts), {}, particle.velocity));
}

// A particle's goal is the colour that it fades to. `left` has the seconds to go, negated if it leaves.
void record_aim(Builder& b, const LookPlan& look, Slot goal_plane, Slot left_plane) {
  EntryPoint& entry = b.kind.aim;
  const Truth jumps = is_told(aim::jumps);
  const Number goal = next_goal(b, look, goal_plane);
  move_home(b, entry, program::load3(work::aim_place));
  entry.add(program::store(goal_plane, goal));
  entry.add(program::store(slot_in(component::color), select(jumps, goal, own_color())));
  entry.add(program::store(
      left_plane,
      select(jumps, Number(), select(is_told(aim::leaves), Number(-fade_seconds), fade_seconds))));
}

// Each step covers its share of what is left, so the last one lands on the goal whatever was rounded.
void record_fade(Builder& b, Slot goal_plane, Slot left_plane) {
  EntryPoint& entry = b.kind.fade;
  const Number left = program::load(left_plane);
  const Truth is_over = abs(left) <= b.step_dt;
  const Number share = select(is_over, Number(1), b.step_dt / abs(left));
  const Number stored = own_color();
  Color color = unpack_color(Bits(stored));
  Color goal = unpack_color(program::load_bits(goal_plane));
  goal[3] = select(left < 0, Number(), goal[3]);
  for (std::size_t c = 0; c < 4; ++c) color[c] = mix(color[c], goal[c], share);
  entry.add(program::store(slot_in(component::color),
                           select(abs(left) > 0, pack_color(color).as_number(), stored)));
  entry.add(program::store(left_plane, left - left * share));
  entry.add(program::flag(work::dead, is_over & (left < 0)));
  entry.add(program::flag(work::is_fading, abs(left) > b.step_dt));
}

// It keeps both ends, each a home and a colour, so that any progress can be had in any order. One that leaves
// is only unseen at the far end.
void record_scrub(Builder& b, const LookPlan& look, Slot goal_plane, Slot left_plane) {
  const Slot near = b.add_extra(4);
  const Slot far = b.add_extra(4);
  const auto store_end = [](EntryPoint& entry, Slot end, const Number3& home, Number color) {
    store3(entry, end, home);
    entry.add(program::store(end + 3, color));
  };
  const Number3 birthplace = b.placement().point_to_local(program::load3(slot_in(component::position)));
  for (const Slot end : {near, far}) store_end(b.kind.settle, end, birthplace, own_color());

  EntryPoint& pair = b.kind.pair;
  const Number goal = next_goal(b, look, goal_plane);
  store_end(pair, near, program::load3(b.home_planes), own_color());
  store_end(pair, far, program::load3(work::aim_place),
            select(is_told(aim::leaves), (Bits(goal) & 0xffffffU).as_number(), goal));
  pair.add(program::store(goal_plane, goal));
  pair.add(program::store(left_plane, 0));

  const Number progress = program::load(work::aim_place);
  Color color = unpack_color(program::load_bits(near + 3));
  const Color last = unpack_color(program::load_bits(far + 3));
  for (std::size_t c = 0; c < 4; ++c) color[c] = mix(color[c], last[c], progress);
  move_home(b, b.kind.scrub, program::load3(near) * (1 - progress) + program::load3(far) * progress);
  b.kind.scrub.add(program::store(slot_in(component::color), pack_color(color).as_number()));
}

}  // namespace

void record_morph(Builder& b, const LookPlan& look) {
  const Slot goal_plane = b.add_extra();
  const Slot left_plane = b.add_extra();
  b.kind.home_planes = b.home_planes;
  b.kind.settle.add(program::store(goal_plane, own_color()));
  b.kind.settle.add(program::store(left_plane, 0));
  record_aim(b, look, goal_plane, left_plane);
  record_fade(b, goal_plane, left_plane);
  record_scrub(b, look, goal_plane, left_plane);
}

}  // namespace sparkfield
