// The particles of one kind, on the CPU or on a GPU. Births, the budget, prewarm and snapshots are written
// above this, so they cannot differ between the two.
#pragma once

#include <memory>

#include "base/function_ref.hpp"
#include "runtime/gpu/device.hpp"
#include "runtime/tile.hpp"

namespace sparkfield {

struct PoolContext;

// Which particles to read.
struct Selection {
  std::span<const std::uint8_t> left_out{};  // By play slot, or empty for none.
  std::optional<std::size_t> only{};         // The slot of one play. Reading it costs no more than its size.
  // Those too that died in the last step, but after the moment that the picture shows.
  bool with_fading = false;

  bool has(std::size_t slot) const { return only ? slot == only : left_out.empty() || left_out[slot] == 0; }
};

using TileReader = FunctionRef<void(Tile&, bool is_fading)>;

class Pool {
 public:
  // As a quota of `kill`, it also takes the fading.
  static constexpr std::uint32_t all = UINT32_MAX;

  virtual ~Pool() = default;

  // Whether it can step there. Null is the CPU.
  virtual bool is_on(const gpu::Device* device) const = 0;

  // Makes the `count` births of a source's first requests by itself, where that is quicker than the next two
  // calls.
  virtual bool spawn_requests(const PoolContext& /*context*/, const Source& /*source*/,
                              std::size_t /*requests*/, std::uint32_t /*count*/) {
    return false;
  }
  // Rows for the next of `count` newborn: a tile at most, and none if they do not fit.
  virtual Rows allocate(const PoolContext& context, std::uint32_t count) = 0;
  // Takes those rows in, once they have taken their first step. False if they do not fit.
  virtual bool spawn(const PoolContext& context, const Tile& newborn) = 0;
  // Takes all through a step, and counts off those that die.
  virtual void step(const PoolContext& context) = 0;
  // Removes up to `quotas[slot]` of each play, and lowers that. The caller counts them off.
  virtual void kill(std::span<std::uint32_t> quotas) = 0;
  // Closes ranks over the dead. It follows a step's births, so that the newborn can take their places.
  virtual void arrange() {}
  virtual void drop_fading() = 0;

  // Changes nothing, and keeps birth order where the kind does. False when memory has run out.
  virtual bool read(const PoolContext& context, const Selection& selection, TileReader reader) = 0;
  // What must be applied to the values that are read. See cpu/coasting.hpp.
  virtual Drift owed() const { return {}; }
  virtual void catch_up(const PoolContext& /*context*/) {}
  // Packs its instances where they are, if that is on a GPU.
  virtual std::optional<gpu::Packed> pack(const PoolContext& /*context*/) { return {}; }
  virtual std::uint32_t fading() const = 0;

  // Copies in a tile of living particles, and gives how many fit.
  virtual std::uint32_t add(const PoolContext& context, const Rows& rows) = 0;
  // Takes over another's particles without reading them, if both are on one GPU.
  virtual bool merge(Pool& /*later*/) { return false; }

  // The copy goes on exactly as this would. That of a GPU's pool is put on `device`, or else only kept in
  // memory. Null when memory has run out.
  virtual std::unique_ptr<Pool> copy(gpu::Device* device) const = 0;
  virtual std::size_t bytes() const = 0;
};

}  // namespace sparkfield
