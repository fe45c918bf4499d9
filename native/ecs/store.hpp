// The arrays of up to 65,535 like particles, and the manager that arranges them.
#pragma once

#include <algorithm>
#include <vector>

#include "ecs/manager.hpp"

namespace sparkfield {

// How many planes each component has, by component. A tag has none.
using Layout = std::vector<std::uint8_t>;

class Store;

// Neighbouring particles of one store. Valid until that is next arranged.
struct Rows {
  Store* store = nullptr;
  std::uint32_t offset = 0;
  std::uint32_t count = 0;

  bool has(Component c) const;
  // Null where the particles lack the component. Valid until the next `add`.
  float* plane(Component c, std::uint32_t plane = 0) const;
  // Returns whether the mark is new.
  bool remove(std::uint32_t index) const;

  Rows slice(std::uint32_t from, std::uint32_t most) const {
    return {store, offset + from, std::min(most, count - from)};
  }
  // `source` is of the same kind, and at least as long.
  void copy_from(const Rows& source) const;
  // From some particles of a source that has no component that these lack: one for each of these rows.
  void gather_from(const Rows& source, const std::uint16_t* indices) const;
};

// Each axis of each component is a plane: a contiguous array of 32-bit values. Kernels may run a vector past
// its end.
class Store {
 public:
  Store() = default;
  // A copy has room for its particles alone.
  Store(const Store& other);
  Store(Store&&) = default;
  Store& operator=(const Store& other) { return *this = Store(other); }
  Store& operator=(Store&&) = default;
  ~Store() = default;

  // Empties it for particles of this kind, and keeps its memory. `layout` may have grown since the last call.
  void reset(const Layout& layout, const Run& like);

  // The marked ones included.
  std::uint32_t count() const { return manager_.count(); }
  bool has_marks() const { return manager_.has_marks(); }
  Rows rows() { return {this, 0, count()}; }
  // From one plane to the next.
  std::uint32_t stride() const { return stride_; }
  // What a copy takes.
  std::size_t bytes() const;

  // The new rows end every array, and hold stale values. None if they do not fit, or memory is out.
  Rows add(std::uint32_t count);
  void arrange();
  // Keeps their memory.
  void clear() { manager_.clear(); }
  // Gives back memory that has lain idle since the last call. True if there was any.
  bool trim();

 private:
  friend struct Rows;
  static constexpr std::uint16_t absent = UINT16_MAX;
  // A cache line. It also keeps equal indices of different planes out of one cache set.
  static constexpr std::uint32_t padding = 16;

  float* plane(std::size_t number) { return values_.data() + number * stride_; }
  std::uint32_t snug_stride() const;
  List<float> values_at(std::uint32_t stride) const;
  bool reallocate(std::uint32_t room);

  List<float> values_;
  std::uint32_t stride_ = 0, planes_ = 0, peak_ = 0;
  Run like_;
  std::array<std::uint16_t, max_components> first_planes_{};  // By component.
  Manager manager_;
};

[[gnu::always_inline]] inline bool Rows::has(Component c) const {
  return store->first_planes_[c] != Store::absent;
}
[[gnu::always_inline]] inline float* Rows::plane(Component c, std::uint32_t plane) const {
  return has(c) ? store->plane(store->first_planes_[c] + plane) + offset : nullptr;
}
[[gnu::always_inline]] inline bool Rows::remove(std::uint32_t index) const {
  return store->manager_.remove_in_run(0, offset + index);
}

}  // namespace sparkfield
