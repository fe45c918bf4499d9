#include "compiler/systems/view.hpp"

#include "compiler/systems/shapes.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

Number3 moved(const Number3& p, Move move) { return {move(0, p.x), move(1, p.y), move(2, p.z)}; }

// A trail must go with its particle, or it would streak across the screen.
void move_trail(const KindDraft& kind, EntryPoint& entry, Move move) {
  for (Component piece = component::trail; piece < component::extra && kind.has(piece); ++piece) {
    for (std::size_t k = 0; k < std::size_t{3} * component::samples_per_trail; ++k)
      entry.add(program::store(slot_in(piece, k), move(k % 3, program::load(slot_in(piece, k)))));
  }
}

}  // namespace

void move_without_path(const Builder& b, EntryPoint& entry, Move move) {
  for (const Component c : {component::position, component::previous}) {
    if (b.kind.has(c)) store3(entry, slot_in(c), moved(program::load3(slot_in(c)), move));
  }
  if (bank_of(b.drawn_from) == bank::extra)
    store3(entry, b.drawn_from, moved(program::load3(b.drawn_from), move));
  move_trail(b.kind, entry, move);
}

void record_edges(Builder& b, Context& context, Stepping& s) {
  using Edges = ParticleType::Edges;
  const Number margin =
      (context.number(b.type.edge_margin) - (b.type.edges == Edges::bounce ? s.radius : -s.radius)) *
      b.play_field(field::scale);
  Number3 jump;
  Bits wraps = 0U;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Number& position = s.now.position[axis];
    Number& velocity = s.now.velocity[axis];
    const Number size = b.input(input::view_size + axis);
    const Number center = b.input(input::view_center + axis);
    const Number half = max(1e-6F, size * 0.5F + margin);
    const Number offset = position - center;
    const Truth is_out = (size > 0) & (abs(offset) > half);
    if (b.type.edges == Edges::wrap) {
      static constexpr std::array primes{0x8da6b343U, 0xd8163841U, 0xcb1ab31fU};
      const Number turns = select(is_out, round(offset * (0.5F / half)), 0);
      jump[axis] = turns * (-2 * half);
      wraps = wraps + round_to_int(clamp(turns, -1, 1)) * primes[axis];
    } else if (b.type.edges == Edges::bounce) {
      const Number side = side_of(offset);
      const Number depth = abs(offset) - half;
      const Number outward = side * velocity;
      // Speed gained past the edge must not come back, or a ball would climb.
      const Number gained = 4 * side * s.pressing[axis] * depth;
      const Number rebound = gained.is_zero() ? outward : sqrt(max(0, outward * max(0, outward) - gained));
      position = select(is_out, center + side * max(-half, half - depth * s.edge_bounce), position);
      velocity = select(is_out, -side * max(-outward, rebound * s.edge_bounce), velocity);
    } else {
      // One that is born outside may be on its way in.
      s.dead = s.dead | (is_out & (offset * velocity >= 0));
    }
  }
  if (jump.is_zero()) return;
  const Bits before = program::load_bits(b.wraps_plane);
  b.kind.step.move.add(program::store(b.wraps_plane, (before + wraps).as_number()));
  s.now.position = s.now.position + jump;
  s.previous = s.previous + jump;
  s.wrapped_by = jump;
}

void record_trail_jumps(Builder& b, const Stepping& s) {
  if (!b.type.jump_when && s.wrapped_by.is_zero()) return;
  move_trail(b.kind, b.kind.step.move, [&](std::size_t axis, Number old) {
    return (b.type.jump_when ? select(s.has_jumped, s.landing[axis], old) : old) + s.wrapped_by[axis];
  });
}

void record_carry(Builder& b) {
  const Number3 shift = program::load3(work::carried);
  move_without_path(b, b.kind.carry, [&](std::size_t axis, Number old) { return old + shift[axis]; });
}

void record_refit(Builder& b) {
  KindDraft& kind = b.kind;
  const Placement play = b.placement();
  const Number3 was = view_box(*kind.kept_by, b.input3(input::old_view_size), play.scale);
  const Number3 now = view_box(*kind.kept_by, b.input3(input::view_size), play.scale);
  const auto move = [&](std::size_t axis, Number old) {
    const Number growth = select(was[axis] > 0, min(limits::magnitude, now[axis] / was[axis]), 1);
    return b.input(input::view_center + axis) + (old - b.input(input::old_view_center + axis)) * growth;
  };
  move_without_path(b, kind.refit, move);
  if (!b.type.springs_to_birthplace()) return;
  const Number3 home = play.point_to_world(program::load3(b.home_planes));
  store3(kind.refit, b.home_planes, play.point_to_local(moved(home, move)));
}

}  // namespace sparkfield
