#include "runtime/plays/play_table.hpp"

#include <atomic>
#include <bit>
#include <cmath>

#include "math/random.hpp"

namespace sparkfield {

PlayTable::PlayTable(std::size_t fields, std::size_t inputs) : fields_(fields), inputs_(inputs) { restamp(); }

// No two tables get the same stamp, so one from before a snapshot's restoring cannot be mistaken.
void PlayTable::restamp() {
  static std::atomic<std::uint64_t> last = 0;
  stamp_ = ++last;
}

void PlayTable::resize(std::size_t slots) {
  slot_count_ = slots;
  for (Column& column : fields_) column.by_slot.resize(slots + 3);
  lists.resize(slots);
  inputs_[input::last_play] = std::bit_cast<float>(static_cast<std::uint32_t>(slots - 1));
}

void PlayTable::compare(std::size_t field, float value, bool is_lone) {
  Column& column = fields_[field];
  float& shared = inputs_[input::play_fields + field];
  const bool differs = value != shared;
  const bool varies = !is_lone && differs;
  // Programs are made for turns of 0, and for scales and rates of 1.
  const bool is_assumed =
      field == field::rate || (field < field::jump && field % field::placement_size >= field::turn);
  const bool is_plain = value == 0 || value == 1 || shared == 0 || shared == 1;
  if (varies != column.varies || (differs && is_assumed && is_plain)) restamp();
  column.varies = varies;
  if (is_lone) shared = value;
}

void PlayTable::copy(std::size_t to, std::size_t from, std::size_t fields,
                     std::span<const std::uint16_t> slots) {
  for (const std::size_t end = to + fields; to < end && !slots.empty(); ++to, ++from) {
    const float* const values = by_slot(from);
    // Once a field varies, there is nothing more to find out.
    std::size_t k = 0;
    do {
      set(to, slots[k], values[slots[k]]);
    } while (++k < slots.size() && !varies(to));
    float* const copies = by_slot(to);
    for (const std::size_t slot : slots.subspan(k)) copies[slot] = values[slot];
  }
}

void PlayTable::subtract(std::size_t field, float amount, std::span<const std::uint16_t> slots) {
  const bool did_vary = varies(field);
  for (const std::size_t slot : slots) set(field, slot, get(field, slot) - amount);
  if (!did_vary && !slots.empty()) agree(field, slots[0]);
}

void PlayTable::set_lone_slot(std::optional<std::size_t> slot) {
  is_lone_ = slot.has_value();
  for (std::size_t field = 0; slot && field < field_count(); ++field) agree(field, *slot);
}

Pose PlayTable::pose(std::size_t slot, std::size_t first_field) const {
  Pose pose;
  for (float& value : pose) value = get(first_field++, slot);
  return pose;
}

void PlayTable::publish(const Environment& environment, const Step& step) {
  const View& view = environment.view;
  const std::optional<Vec3>& pointer = environment.pointer;
  float* const in = inputs();
  const double epoch = std::floor(step.time / 64) * 64;
  in[input::dt] = step.dt > 0 ? step.dt : 1.0F / 60;  // Before the first step.
  in[input::epoch] = static_cast<float>(epoch);
  in[input::time_in_epoch] = static_cast<float>(step.time - epoch);
  in[input::pace] = step.pace;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    in[input::wind + axis] = environment.wind[axis];
    in[input::view_center + axis] = view.center[axis];
    in[input::view_size + axis] = view.size[axis];
    in[input::pointer + axis] = pointer ? (*pointer)[axis] : 0;
  }
  in[input::has_colliders] = std::bit_cast<float>(environment.has_colliders ? ~0U : 0U);
  in[input::has_pointer] = pointer ? 1 : 0;
  in[input::pointer_down] = pointer && environment.is_pointer_down ? 1 : 0;
  in[input::seed] = std::bit_cast<float>(scramble(environment.seed));
  if (environment.has_colliders != std::exchange(has_colliders_, environment.has_colliders)) restamp();
}

void PlayTable::set_rescaled() {
  if (!std::exchange(is_rescaled_, true)) restamp();
  inputs_[input::is_rescaled] = std::bit_cast<float>(~0U);
}

void PlayTable::set_moving(bool is_moving) {
  if (is_moving != is_moving_) restamp();
  is_moving_ = is_moving;
  inputs_[input::is_moving] = std::bit_cast<float>(is_moving ? ~0U : 0U);
}

}  // namespace sparkfield
