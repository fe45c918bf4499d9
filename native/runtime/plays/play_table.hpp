#pragma once

#include <cstring>
#include <optional>

#include "base/list.hpp"
#include "compiled/drift.hpp"
#include "compiled/play_fields.hpp"
#include "compiled/slots.hpp"
#include "runtime/clock.hpp"
#include "runtime/environment.hpp"
#include "runtime/plays/list_table.hpp"

namespace sparkfield {

// The fields of a placement.
using Pose = std::array<float, field::placement_size>;

// The values of all the plays of one effect, by field and by play slot. A field on which the plays
// agree is an input, so one play, or a thousand that differ only in place, pay no look-up.
class PlayTable {
 public:
  explicit PlayTable(std::size_t fields = 0, std::size_t inputs = 0);

  void resize(std::size_t slots);
  // Says that one slot alone has particles, and so agrees with itself in everything, or that several may
  // have.
  void set_lone_slot(std::optional<std::size_t> slot);
  // Says that all have the value of this slot again, which the table does not find out by itself.
  void agree(std::size_t field, std::size_t slot) { compare(field, get(field, slot), true); }

  [[gnu::always_inline]] void set(std::size_t field, std::size_t slot, float value) {
    Column& column = fields_[field];
    column.by_slot[slot] = value;
    ++column.revision;
    if (!column.varies || is_lone_) compare(field, value, is_lone_);
  }
  void set(std::size_t first_field, std::size_t slot, std::span<const float> values) {
    for (const float value : values) set(first_field++, slot, value);
  }
  // Sets some fields of these plays from others of theirs.
  void copy(std::size_t to, std::size_t from, std::size_t fields, std::span<const std::uint16_t> slots);
  // Of all the plays there are.
  void subtract(std::size_t field, float amount, std::span<const std::uint16_t> slots);
  Pose pose(std::size_t slot, std::size_t first_field = field::origin) const;
  float get(std::size_t field, std::size_t slot) const { return fields_[field].by_slot[slot]; }
  float* by_slot(std::size_t field) { return fields_[field].by_slot.data(); }
  std::size_t slot_count() const { return slot_count_; }
  std::size_t field_count() const { return fields_.size(); }

  // Rises with each change to a field.
  std::uint32_t revision(std::size_t field) const { return fields_[field].revision; }
  bool varies(std::size_t field) const { return fields_[field].varies; }
  bool is_always(std::size_t field, float value) const {
    return !varies(field) && inputs_[input::play_fields + field] == value;
  }
  // Whether a placement or an eased parameter may differ from its old value.
  bool is_moving() const { return is_moving_; }
  void set_moving(bool is_moving);
  // Whether any play has changed its scale.
  bool is_rescaled() const { return is_rescaled_; }
  void set_rescaled();
  // Whether the world has any.
  bool has_colliders() const { return has_colliders_; }
  // Changes when the answers of the questions above may, for a placement or a field that varies.
  std::uint64_t stamp() const { return stamp_; }
  // A copy needs this, since its revisions will count other changes.
  void restamp();

  // Sets the inputs that follow from these.
  void publish(const Environment& environment, const Step& step);
  void set_density(std::size_t kind, float density) {
    inputs_[input::play_fields + field_count() + kind] = density;
  }
  float density(std::size_t kind, std::size_t slot) const {
    return inputs_[input::play_fields + field_count() + kind] * get(field::density, slot);
  }

  // By `input`. Those before the fields are for the caller to set.
  float* inputs() { return inputs_.data(); }
  std::span<const float> all_inputs() const { return inputs_; }
  void set_drift(const Drift& drift) {
    static_assert(sizeof(Drift) == (input::play_fields - input::drift) * sizeof(float));
    std::memcpy(&inputs_[input::drift], &drift, sizeof drift);
  }

  ListTable lists;

 private:
  struct Column {
    List<float> by_slot;  // With a vector to spare.
    std::uint32_t revision = 0;
    bool varies = false;
  };

  // With the value on which the plays agree.
  void compare(std::size_t field, float value, bool is_lone);

  List<Column> fields_;
  std::size_t slot_count_ = 0;
  List<float> inputs_;

  std::uint64_t stamp_ = 0;
  bool is_moving_ = false;
  bool is_rescaled_ = false;
  bool has_colliders_ = false;
  bool is_lone_ = false;
};

}  // namespace sparkfield
