// Keeps one kind's particles in the pool where they now belong. Whoever would change them asks here, so they
// migrate when that is first needed.
#pragma once

#include "runtime/pool.hpp"

namespace sparkfield {

class CpuPool;

class PoolHolder {
 public:
  // In words. Null if the kind belongs on the GPU.
  const char* why_on_cpu(const PoolContext& context) const;

  // For reading. Null before the kind's first birth.
  Pool* find() const { return pool_.get(); }
  Pool& pool(const PoolContext& context);
  // Of a kind that has a reason to be there.
  CpuPool& on_cpu(const PoolContext& context);
  // After the world's GPU has changed, and while the last one still exists.
  void follow_gpu(const PoolContext& context);

  // Gives every tile to be changed, the fading too. Those on a GPU come to the CPU for it, and go back.
  void edit_all(const PoolContext& context, FunctionRef<void(const Tile&)> f);

  // Ends `choose(slot, live)` particles of each play, with no death bursts.
  void kill(const PoolContext& context, FunctionRef<std::uint32_t(std::size_t, std::uint32_t)> choose);
  // Removes those of the plays that have ended, which are counted off already.
  void sweep(const PoolContext& context);

  // Between these two, only `kill` reaches the particles that were there, and one new play has the pool to
  // itself.
  void set_aside() { aside_ = std::move(pool_); }
  void merge_back(const PoolContext& context, std::size_t slot);

  // As Pool::copy.
  bool copy_from(const PoolHolder& other, gpu::Device* device);

 private:
  std::unique_ptr<Pool> open(const PoolContext& context);
  void migrate(const PoolContext& context);
  void kill(std::span<std::uint32_t> quotas);

  std::unique_ptr<Pool> pool_, aside_;
  bool is_refused_ = false;  // By the GPU.
};

}  // namespace sparkfield
