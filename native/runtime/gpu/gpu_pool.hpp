// A pool of records on a GPU. Large births are made there, and small ones on the CPU like any other.
#pragma once

#include "runtime/gpu/lifetime_tracker.hpp"
#include "runtime/pool.hpp"

namespace sparkfield {

class GpuPool final : public Pool {
 public:
  // Null if the device refuses the passes. Both must outlive the pool.
  static std::unique_ptr<GpuPool> open(gpu::Device& device, gpu::Passes& passes);

  explicit GpuPool(gpu::Passes& passes) : passes_(passes) {}
  GpuPool(const GpuPool&) = delete;
  GpuPool& operator=(const GpuPool&) = delete;
  ~GpuPool() override;

  bool is_on(const gpu::Device* device) const override { return records_ != nullptr && device == device_; }
  bool spawn_requests(const PoolContext& context, const Source& source, std::size_t requests,
                      std::uint32_t count) override;
  Rows allocate(const PoolContext& context, std::uint32_t count) override;
  bool spawn(const PoolContext& context, const Tile& newborn) override;
  void step(const PoolContext& context) override;
  void kill(std::span<std::uint32_t> quotas) override { tracker_.kill(quotas); }
  void drop_fading() override { fading_ = 0; }
  bool read(const PoolContext& context, const Selection& selection, TileReader reader) override;
  std::optional<gpu::Packed> pack(const PoolContext& context) override;
  std::uint32_t fading() const override { return fading_; }
  std::uint32_t add(const PoolContext& context, const Rows& rows) override;
  bool merge(Pool& later) override;
  std::unique_ptr<Pool> copy(gpu::Device* device) const override;
  std::size_t bytes() const override {
    return sizeof *this + tracker_.bytes() + saved_.size() * sizeof(float);
  }

 private:
  std::size_t stride() const { return passes_.step.words_in; }
  // Those whose `steps_dead` is not 0 are dead already.
  bool append(const Rows& rows, const float* steps_dead);
  // Waits for the GPU. Records that it has lost read as long dead.
  void fetch(gpu::Span span, float* out) const;
  bool unpack(const PoolContext& context, const float* records, std::span<const std::uint32_t> chosen,
              FunctionRef<void(Tile&)> f) const;

  gpu::Passes& passes_;
  gpu::Device* device_ = nullptr;
  gpu::Records* records_ = nullptr;
  List<float> saved_;  // The records of a copy that is on no device.
  gpu::LifetimeTracker tracker_;
  std::uint32_t fading_ = 0;
};

}  // namespace sparkfield
