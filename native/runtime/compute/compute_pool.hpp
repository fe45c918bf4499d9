// The particles of one effect that are on a device with compute shaders. Its kinds emit each other there, so
// they go together.
#pragma once

#include "runtime/compute/ledger.hpp"

namespace sparkfield {

struct Kind;

// Whatever is born between steps, or restored, lies in the effect's pools on the CPU until the next step
// takes it up. So `play`, `emit` and `restore` are the same as ever. The way back takes a few frames.
// `playing` is the effect that owns this.
class ComputePool {
 public:
  explicit ComputePool(std::size_t kinds) : ledger_(kinds) {}

  // In words. Null if the effect belongs on the device.
  static const char* why_on_cpu(const WorldContext& world, const PlayingEffect& playing);

  // Names it to the device, or is 0 while it is not there.
  std::uint32_t number() const { return number_; }
  const compute::Ledger& ledger() const { return ledger_; }

  void open();
  // Moves a kind's particles from their pool to the end of a submission, and gives how many.
  std::uint32_t upload(WorldContext& world, PlayingEffect& playing, const Kind& kind,
                       List<std::uint32_t>& words);

  // The next submission carries these two out. The first comes before the play counts its particles off.
  void end(WorldContext& world, PlayingEffect& playing, std::size_t slot, bool endless_only);
  void limit(std::size_t slot, std::size_t kind, std::uint32_t most);
  compute::OfPlay take_order(std::size_t slot, std::size_t kind);

  // It stands still from that download on, until its records have come. With 0, it stays after all.
  void leave(std::uint32_t ticket) { leaves_with_ = ticket; }
  bool is_leaving() const { return leaves_with_ != 0; }

  // A snapshot always takes the records, and no events.
  void read(WorldContext& world, PlayingEffect& playing, const compute::Report& report, bool is_snapshot);
  // For a device that has gone.
  void write_off(WorldContext& world, PlayingEffect& playing);

  std::uint32_t first_row = 0;                 // In the last submission.
  std::optional<std::uint32_t> measured_in{};  // The step.
  bool has_head_start = false;                 // The next refill of its populations is at any age.

 private:
  struct Order {
    compute::OfPlay::Order order = compute::OfPlay::none;
    std::uint32_t most = 0;
  };

  void hear(WorldContext& world, PlayingEffect& playing, std::span<const std::uint32_t> event,
            std::uint32_t ticket) const;
  void take_back(WorldContext& world, PlayingEffect& playing, const compute::Report& report);

  std::uint32_t number_ = 0, leaves_with_ = 0;
  compute::Ledger ledger_;
  List<List<Order>> orders_;  // By kind and slot.
};

}  // namespace sparkfield
