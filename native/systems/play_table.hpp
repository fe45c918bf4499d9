#pragma once

#include <cstring>

#include "math/list.hpp"
#include "systems/drift.hpp"
#include "systems/slots.hpp"

namespace sparkfield {

// Where a play's values stand in the table.
namespace field {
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
inline constexpr std::uint16_t hidden = 30;  // 1 or 0. Only a GPU needs it: the CPU leaves such plays out.
// Each number of the parameters, in three fields. Colliders read the second, which moves to the first as
// a play moves to its target, and the third, which is the second as the last step left it.
inline constexpr std::uint16_t params = 31;
constexpr std::size_t param(std::size_t number) { return params + 3 * number; }
constexpr std::size_t eased_param(std::size_t number) { return param(number) + 1; }
constexpr std::size_t old_param(std::size_t number) { return param(number) + 2; }
}  // namespace field

// The values of all the plays of one effect, by field and by play slot. A field on which the plays
// agree is an input, so one play, or a thousand that differ only in place, pay no look-up.
class PlayTable {
 public:
  explicit PlayTable(std::size_t fields = 0, std::size_t kinds = 0);

  void resize(std::size_t slots);
  // `alone` says that no other play has particles.
  void set(std::size_t field, std::size_t slot, float value, bool alone);
  float get(std::size_t field, std::size_t slot) const { return fields_[field].by_slot[slot]; }
  float* by_slot(std::size_t field) { return fields_[field].by_slot.data(); }
  std::size_t slot_count() const { return fields_[0].by_slot.size(); }
  std::size_t field_count() const { return fields_.size(); }

  bool varies(std::size_t field) const { return fields_[field].varies; }
  bool is_always(std::size_t field, float value) const {
    return !varies(field) && inputs_[input::play_fields + field] == value;
  }
  // Whether a placement or an eased parameter may differ from its old value.
  bool is_moving() const { return is_moving_; }
  void set_moving(bool is_moving);
  // Changes when the answers of the three questions above may, for a placement or a field that varies.
  std::uint64_t stamp() const { return stamp_; }

  // How many plays have a listener for a kind. Its births are then not thinned.
  std::uint32_t& listeners(std::size_t kind) { return listeners_[kind]; }
  void set_density(float density);
  float density(std::size_t kind) const { return inputs_[input::play_fields + field_count() + kind]; }

  // By `input`. Those before the fields are for the caller to set.
  float* inputs() { return inputs_.data(); }
  void set_drift(const Drift& drift) {
    static_assert(sizeof(Drift) == (input::play_fields - input::drift) * sizeof(float));
    std::memcpy(&inputs_[input::drift], &drift, sizeof drift);
  }

 private:
  struct Column {
    List<float> by_slot;
    bool varies = false;
  };

  void restamp();

  List<Column> fields_;
  List<float> inputs_;
  List<std::uint32_t> listeners_;
  std::uint64_t stamp_ = 0;
  bool is_moving_ = false;
};

}  // namespace sparkfield
