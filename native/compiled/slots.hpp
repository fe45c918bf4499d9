// What the slots of the engine's programs stand for.
#pragma once

#include "compiled/components.hpp"
#include "program/graph.hpp"

namespace sparkfield {

using program::Slot;

// The high byte of a plane's slot is a component, or one of these.
namespace bank {
enum : std::uint8_t {
  extra = max_components,  // By the order of recording. The kind knows where each is stored.
  work,                    // Of one tile, for one step.
  heritage,                // What the newborn have from their emitters, by the source's list.
  results,                 // Of the passes over a tile's neighbours. They take the room of the heritage.
  instance,                // By Attribute, in the buffer that is being packed.
  images,                  // Tables: the words of each Bitmap.
  lists,                   // One table: the numbers of the parameters that are lists, play by play.
  points,                  // Tables of a source's shape: the places, then the colours.
  per_play,                // Tables of what a program works out once for each play.
  play,                    // The tables of the play table's fields, through this bank and the next few.
};
}  // namespace bank

constexpr Slot slot_in(std::uint8_t bank, std::size_t index = 0) {
  return static_cast<Slot>((bank << 8U) + index);
}
constexpr std::uint8_t bank_of(Slot slot) { return static_cast<std::uint8_t>(slot >> 8U); }
constexpr std::size_t index_in_bank(Slot slot) { return slot & 255U; }

// What a particle hands down to all that descend from it. It stores only the planes that it or they read.
namespace legacy {
inline constexpr Slot normal = 0;
inline constexpr Slot tint = 3;
// Where its included effect stands, and the play's time when that began.
inline constexpr Slot origin = 4;
inline constexpr Slot turn = 7;
inline constexpr Slot began = 11;
inline constexpr Slot planes = 12;
}  // namespace legacy

namespace work {
enum : Slot {
  dt = slot_in(bank::work),  // Of the newborn: the part of the step that each has lived.
  key,                       // Likewise of the newborn, since their kind may not keep these three.
  index,
  count,
  dead,  // Flags.
  collided,
  burst_size,  // Of the source that is being fired.
  burst_chance,
  // Of a collision, for whoever listens. All but the first three have three planes.
  hit_contact,  // With which of the world's colliders, from 1. Its own are 0.
  hit_kills,
  hit_early,
  hit_place,
  hit_velocity = hit_place + 3,
  hit_normal = hit_velocity + 3,
  // Of the newborn: what their emitters hand down, and then their places on a mesh, in the world.
  handed_down = hit_normal + 3,
  on_mesh = handed_down + legacy::planes,
  on_mesh_normal = on_mesh + 3,
  on_mesh_velocity = on_mesh_normal + 3,
  on_mesh_color = on_mesh_velocity + 3,
  // Before the step of a kind that has neighbours: a number that no other particle has, and the nearest of
  // the world's colliders. Each of those is a normal and a level. The search for them starts from a place and
  // a reach there.
  serial = on_mesh_color + 1,
  walls,
  travel = walls + 12,  // Three planes: an emitter's mean velocity, with its bounces and its play's motion.
  handed = travel + 3,  // Three planes: the same, at the pace at which the play was really moved.
  timers = handed + 3,  // For each source, a plane for each Timer.
  carried = travel,     // Three planes: how far a collider that jumps takes each.
  // While particles are measured, `travel` has their positions.
  radius = handed,
  reach,
  longest_life = burst_size,
  // In a morph: what each particle is to do, its new home or else the progress, that point's colour, and then
  // a flag.
  aim_orders = hit_early,
  aim_place,
  aim_color = aim_place + 3,
  is_fading = collided,
};
inline constexpr Slot most_walls = (travel - walls) / 4;

// A timer is due `times` times: first `early` before the end of the step, then at `spacing`.
enum Timer : std::uint8_t { due, times, early, spacing, first_number, timer_planes };
constexpr Slot timer(std::size_t source, Timer plane) {
  return static_cast<Slot>(timers + source * timer_planes + plane);
}
}  // namespace work

// The planes of one contact with a collider of the world.
namespace contact {
enum : Slot {
  normal,
  point = normal + 3,
  old_point = point + 3,     // A step ago.
  response = old_point + 3,  // A place in Kind::responses.
  collider,                  // Its id.
  planes,
};
}  // namespace contact

// The work planes of a kind that hits the world's colliders, from `Kind::sweep_planes` on.
namespace world_sweep {
inline constexpr Slot from = 0;  // The path that a particle is about to take.
inline constexpr Slot to = 3;    // The step leaves there where it got to.
inline constexpr Slot radius = 6;
inline constexpr Slot contacts = 7;
inline constexpr Slot most_contacts = 3;
inline constexpr Slot planes = contacts + most_contacts * contact::planes;
}  // namespace world_sweep

// The values that are the same for a whole run.
namespace input {
enum : Slot {
  dt,
  wind,
  epoch = wind + 3,  // See Motion.
  time_in_epoch,
  view_center,
  view_size = view_center + 3,
  old_view_center = view_size + 3,  // While a population is refitted to a new view.
  old_view_size = old_view_center + 3,
  shift = old_view_size + 3,  // The new origin, while that is moved.
  pointer = shift + 3,
  has_pointer = pointer + 3,  // These three are 0 or 1.
  pointer_down,
  head_start,  // Whether the newborn of a population are at a random part of their lives.
  seed,
  pace,                     // How much faster the plays were really moved than this step moves them.
  lag,                      // How far the picture is behind the step.
  is_moving,                // Whether any play is. On the CPU it is replaced with its value,
  is_rescaled,              // as is whether any has changed its scale,
  has_colliders,            // and whether the world has any.
  last_play,                // The highest slot.
  drift,                    // The nine numbers of a Drift.
  play_fields = drift + 9,  // The value of each field of the play table, where the plays agree.
  // Then the density of each kind, and then what `emit` was given.
};
}  // namespace input

// The options of `emit`, of an effect that takes them. Outside that call all are 0.
namespace emitted {
enum : Slot {
  has_turn,
  turn,  // In the play's space.
  has_velocity = turn + 4,
  velocity,  // In the world.
  tint = velocity + 3,
  variables,  // For each of the effect's: whether it is given, and up to four numbers.
};
inline constexpr Slot variable_size = 5;
}  // namespace emitted

}  // namespace sparkfield
