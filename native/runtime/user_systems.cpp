#include "runtime/user_systems.hpp"

#include <cmath>

#include "math/random.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

double SystemRun::time() const { return context_.world.step.time; }

std::span<float> SystemRun::values(Component c, std::uint32_t axis) const {
  const Layout& layout = context_.layout();
  const bool is_open = c <= component::size || c >= component::first_custom;
  if (!is_open || c >= layout.size() || axis >= layout[c] || !rows_.has(c)) return {};
  viewed_.insert(c);
  return {rows_.plane(c, axis), rows_.count};
}

std::span<std::uint8_t> SystemRun::colors() const {
  if (!rows_.has(component::color)) return {};
  return {reinterpret_cast<std::uint8_t*>(rows_.plane(component::color)), std::size_t{4} * rows_.count};
}

void SystemRun::clean_up() const {
  for (const Component c : viewed_) {
    for (std::uint32_t axis = 0; c < component::first_custom && axis < context_.layout()[c]; ++axis) {
      float* const plane = rows_.plane(c, axis);
      const Float4 neighbours = load(plane + rows_.count);
      each_vector(rows_.count, [&](std::size_t i) {
        const Float4 x = load(plane + i);
        store(plane + i, select(abs(x) < INFINITY, clamp(x, -1e12F, 1e12F), 0));
      });
      store(plane + rows_.count, neighbours);
    }
  }
}

std::span<const float> SystemRun::random() const {
  constexpr std::uint32_t salt = 19;
  WorldContext& world = context_.world;
  const std::uint32_t first = derive_key(world.environment.seed, salt) + world.random.draws;
  each_vector(rows_.count, [&](std::size_t i) {
    store(random_numbers_ + i,
          to_float(scramble(lane_numbers() + static_cast<std::uint32_t>(first + i)) >> 8) * 0x1p-24F);
  });
  world.random.draws += rows_.count;
  return {random_numbers_, rows_.count};
}

bool SystemRun::remove(std::uint32_t index) const {
  if (index < rows_.count) context_.remove(rows_, index);
  return index < rows_.count;
}

bool UserSystems::add(UserSystem system) {
  // Ahead of time, because growing the memory under a JavaScript system would empty its views.
  if (!reserve_blank(random_numbers_, Manager::capacity + 3, 0)) return false;
  systems_.push_back(std::move(system));
  return true;
}

void UserSystems::remove(std::uint32_t id) {
  systems_.erase_if([&](const UserSystem& system) { return system.id == id; });
}

bool UserSystems::take(const Kind& kind) const {
  return std::ranges::any_of(systems_, [&](const UserSystem& system) { return system.takes(kind); });
}

void UserSystems::run(const UserSystem& system, const PoolContext& context, const Rows& rows) {
  if (context.world.gpu != nullptr) context.world.gpu->finish();  // It may draw something of its own.
  context.plays().clocks.for_each_stretch(
      context.tile_of(rows), context.world.step, [&](const Tile& stretch, const Step& step) {
        if (step.dt == 0 && system.phase != Phase::birth) return;
        ComponentSet viewed;
        const SystemRun run(context, stretch.rows, step.dt, random_numbers_.data(), viewed);
        system.run(run);
        run.clean_up();
      });
}

void UserSystems::run(Phase phase, WorldContext& world, EffectSpan effects) {
  for (const UserSystem& system : systems_) {
    if (system.phase != phase) continue;
    for (PlayingEffect* playing : effects) {
      for (const Kind& kind : playing->effect->kinds) {
        const PoolContext context{world, *playing, kind};
        if (!system.takes(kind) || context.holder().find() == nullptr) continue;
        context.holder().on_cpu(context).edit_runs(context,
                                                   [&](const Rows& rows) { run(system, context, rows); });
      }
    }
  }
}

void UserSystems::run_at_birth(const PoolContext& context, const Rows& newborn) {
  for (const UserSystem& system : systems_) {
    if (system.phase == Phase::birth && system.takes(context.kind)) run(system, context, newborn);
  }
}

}  // namespace sparkfield
