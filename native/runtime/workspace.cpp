#include "runtime/workspace.hpp"

#include "base/memory.hpp"

namespace sparkfield {

bool Workspace::prepare_for(const Kind& kind) {
  std::size_t after_fixed = std::max<std::size_t>(3, kind.sources.size() * work::timer_planes);
  if (kind.sweep_planes != 0) after_fixed = kind.sweep_planes - work::timers + world_sweep::planes;
  std::size_t inherited = std::max<std::size_t>(3, kind.neighbor_results);  // A start particle has its place.
  for (const Source& source : kind.sources) inherited = std::max(inherited, source.heritage.size());
  // What is playing needs the old ones, should the new not fit.
  const auto grow = [](List<float>& planes, std::size_t count) {
    if (count * pitch <= planes.size()) return true;
    if (!has_memory_for(count * pitch * sizeof(float))) return false;
    planes = List<float>(count * pitch);
    return true;
  };
  return grow(planes_, index_in_bank(work::timers) + after_fixed) && grow(heritage_, inherited);
}

}  // namespace sparkfield
