// Writes a world's work on a compute device as submissions. Each has a block for every kind that is there.
#pragma once

#include <memory>

#include "runtime/carrying.hpp"
#include "runtime/compute/collider_table.hpp"
#include "runtime/compute/device.hpp"
#include "runtime/effects.hpp"

namespace sparkfield::compute {

class Queue {
 public:
  explicit Queue(std::unique_ptr<Device> device) : device_(std::move(device)) {}

  std::uint32_t next_ticket() const { return ticket_ + 1; }

  // Steps those of these effects that belong on the device, and sends for those that no longer do.
  void step(WorldContext& world, EffectSpan effects);
  void pack(WorldContext& world, float lag, const Vec3& view_direction);
  // Has the entry point of a task run on all of an effect's particles.
  void edit(WorldContext& world, PlayingEffect& playing, Task task);
  void carry(WorldContext& world, std::span<const ColliderJump> jumps, const Load& load);
  // Asks for a report with all the records, and gives its ticket. 0 if the device holds none.
  std::uint32_t download(WorldContext& world);

  bool has_lights = false;  // A host's scene takes light from particles, and must know where they are.

 private:
  // False if there is nothing to submit.
  bool begin(WorldContext& world, Task task);
  void submit(WorldContext& world, FunctionRef<bool(const PlayingEffect&)> is_active);
  void add_effect(WorldContext& world, PlayingEffect& playing, bool is_active);
  void add_of_plays(WorldContext& world, PlayingEffect& playing, const Kind& kind, Block& block);
  std::uint32_t add_tables(const LoadedEffect& effect);
  // Gives where they start.
  std::uint32_t append(const void* data, std::size_t words);

  std::unique_ptr<Device> device_;
  std::uint32_t ticket_ = 0;
  Heading heading_{};
  List<std::uint32_t> words_, directory_;
  List<TableView> tables_;
  ColliderTable colliders_;
};

}  // namespace sparkfield::compute
