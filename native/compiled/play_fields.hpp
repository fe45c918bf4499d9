// Where a play's values stand in the table that programs read.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sparkfield::field {

inline constexpr std::uint16_t origin = 0;
inline constexpr std::uint16_t turn = 3;  // A quaternion.
inline constexpr std::uint16_t scale = 7;
inline constexpr std::uint16_t placement_size = 8;
inline constexpr std::uint16_t old_placement = 8;  // As the last step left it.
inline constexpr std::uint16_t shown = 16;         // Where it is going, and is drawn already.
inline constexpr std::uint16_t jump = 24;          // How far it was teleported since the last step.
inline constexpr std::uint16_t time = 27;          // Since it began.
inline constexpr std::uint16_t old_time = 28;      // In the last step.
inline constexpr std::uint16_t rate = 29;          // Of its clock in the last step. 0 while it is paused.
// 0; 1 for its endless kinds alone; or 2 for all. Only a GPU needs it: the CPU leaves such particles out.
inline constexpr std::uint16_t hidden = 30;
// The seconds by which its clock is behind the world's, in two parts as input::epoch is.
inline constexpr std::uint16_t lost_epoch = 31;
inline constexpr std::uint16_t lost_in_epoch = 32;
inline constexpr std::uint16_t teleports =
    33;  // How many it has made, up to `most_teleports` and then from 0 again.
inline constexpr float most_teleports = 1U << 20U;
// What the rounding of `time` has lost, and then that of `old_time`.
inline constexpr std::uint16_t time_remainder = 34;
inline constexpr std::uint16_t opacity = 36;
inline constexpr std::uint16_t density = 37;  // What its distance leaves of its births.
inline constexpr std::uint16_t seed = 38;     // A whole number that names its noise, or 0 for the world's.
// Each number of the parameters, in three fields. Colliders read the second, which moves to the first as
// a play moves to its target, and the third, which is the second as the last step left it.
inline constexpr std::uint16_t params = 39;
constexpr std::size_t param(std::size_t number) { return params + 3 * number; }
constexpr std::size_t eased_param(std::size_t number) { return param(number) + 1; }
constexpr std::size_t old_param(std::size_t number) { return param(number) + 2; }

}  // namespace sparkfield::field
