#include "runtime/workspace.hpp"

#include "base/memory.hpp"

namespace sparkfield {

bool Workspace::prepare_for(const Kind& kind) {
  std::size_t after_fixed = std::max<std::size_t>(3, kind.sources.size() * work::timer_planes);
  if (kind.sweep_planes != 0) after_fixed = kind.sweep_planes - work::timers + world_sweep::planes;
  for (const Source& source : kind.sources) after_fixed = std::max(after_fixed, source.heritage.size());
  const std::size_t floats = (index_in_bank(work::timers) + after_fixed) * pitch;
  if (floats <= planes_.size()) return true;
  if (!has_memory_for(floats * sizeof(float))) return false;
  planes_ = List<float>(floats);
  return true;
}

}  // namespace sparkfield
