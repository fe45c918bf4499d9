#pragma once

#include "runtime/cpu/coasting.hpp"
#include "runtime/cpu/play_index.hpp"
#include "runtime/pool.hpp"

namespace sparkfield {

class CpuPool final : public Pool {
 public:
  // `layout` must outlive it.
  CpuPool(const Layout& layout, const Kind& kind)
      : living_(layout, kind.components, kind.order), fading_(layout, kind.components, kind.order) {}
  CpuPool(const CpuPool& other)
      : living_(other.living_), fading_(other.fading_), coasting_(other.coasting_) {}

  bool is_on(const gpu::Device* device) const override { return device == nullptr; }
  Rows allocate(const PoolContext& context, std::uint32_t count) override;
  bool spawn(const PoolContext& context, const Tile& newborn) override;
  void step(const PoolContext& context) override;
  void kill(std::span<std::uint32_t> quotas) override;
  void arrange() override;
  void drop_fading() override;
  bool read(const PoolContext& context, const Selection& selection, TileReader reader) override;
  Drift owed() const override { return coasting_.owed(); }
  void catch_up(const PoolContext& context) override;
  std::uint32_t fading() const override { return fading_.count(); }
  std::uint32_t add(const PoolContext& context, const Rows& rows) override;
  std::unique_ptr<Pool> copy(gpu::Device* /*device*/) const override {
    return std::make_unique<CpuPool>(*this);
  }
  std::size_t bytes() const override { return sizeof *this + living_.bytes() + fading_.bytes(); }

  // For particles that have gone elsewhere. It counts none off.
  void clear() {
    living_.clear();
    index_.reset();
  }
  // Those that are marked included.
  std::uint32_t stored() const { return living_.count(); }
  // These give the particles in place, up to date, for `f` to change or to remove. It may add none.
  void edit_runs(const PoolContext& context, FunctionRef<void(const Rows&)> f);
  // The selection leaves none out.
  void edit(const PoolContext& context, const Selection& selection, FunctionRef<void(const Tile&)> f);

 private:
  std::optional<Drift> drift_of_step(const PoolContext& context) const;
  bool has_only_selected(const PoolContext& context, const Selection& selection) const;
  void keep_fading(const PoolContext& context, const Tile& tile);

  ParticleSet living_, fading_;
  Coasting coasting_;
  PlayIndex index_;
};

}  // namespace sparkfield
