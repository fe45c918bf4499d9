#pragma once

#include <vector>

#include "effect/value.hpp"
#include "math/frame.hpp"

namespace sparkfield {

// Where a play's values stand in the table.
namespace field {
inline constexpr std::uint16_t frame_size = 8;  // Origin, quaternion, scale.
inline constexpr std::uint16_t frame = 0;
inline constexpr std::uint16_t origin = 0;
inline constexpr std::uint16_t turn = 3;
inline constexpr std::uint16_t scale = 7;
inline constexpr std::uint16_t old_frame = 8;  // As the last step left it.
inline constexpr std::uint16_t jump = 16;      // How far it was teleported since.
inline constexpr std::uint16_t params = 19;    // Each takes its channels, and a colour one more:
inline constexpr std::uint16_t packed_color = 4;
}  // namespace field

// The values of all the plays of one effect, by field and by play slot. A field on which the plays
// agree is read as a constant, so one play, or a thousand that differ only in place, pay no gather.
class PlayTable {
 public:
  explicit PlayTable(std::size_t fields = 0) : fields_(fields) {}

  void resize(std::size_t slots);
  // `alone` says that no other play is live.
  void set(std::size_t field, std::size_t slot, float value, bool alone);
  float get(std::size_t field, std::size_t slot) const { return fields_[field].by_slot[slot]; }
  bool varies(std::size_t field) const { return fields_[field].varies; }
  bool is_always(std::size_t field, float value) const {
    return !varies(field) && fields_[field].shared == value;
  }
  // Changes with every `set`, and is never 0.
  std::uint64_t version() const { return version_; }
  std::size_t field_count() const { return fields_.size(); }

  Lanes gather(std::size_t field, const Word* slots, std::size_t count) const {
    return varies(field) ? gather_each(field, slots, count) : fields_[field].shared;
  }

 private:
  struct Field {
    std::vector<float> by_slot;
    float shared = 0;
    bool varies = false;
  };

  Lanes gather_each(std::size_t field, const Word* slots, std::size_t count) const;

  std::vector<Field> fields_;
  std::uint64_t version_ = 1;
};

}  // namespace sparkfield
