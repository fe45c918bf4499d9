#include "systems/tile.hpp"

#include <cmath>

#include "ecs/memory.hpp"
#include "math/random.hpp"

namespace sparkfield {

void Step::publish(PlayTable& plays) const {
  float* const inputs = plays.inputs();
  const double epoch = std::floor(time / 64) * 64;
  inputs[input::dt] = dt > 0 ? dt : 1.0F / 60;  // Before the first step.
  for (std::size_t axis = 0; axis < 3; ++axis) inputs[input::wind + axis] = wind[axis];
  inputs[input::epoch] = static_cast<float>(epoch);
  inputs[input::time_in_epoch] = static_cast<float>(time - epoch);
  plays.set_density(density);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    inputs[input::view_center + axis] = view.center[axis];
    inputs[input::view_size + axis] = view.size[axis];
    inputs[input::pointer + axis] = pointer ? (*pointer)[axis] : 0;
  }
  inputs[input::has_pointer] = pointer ? 1 : 0;
  inputs[input::pointer_down] = pointer && is_pointer_down ? 1 : 0;
  inputs[input::pace] = pace;
  words(inputs)[input::seed] = scramble(seed);
}

bool Workspace::make_room_for(const Kind& kind) {
  std::size_t after_fixed = std::max<std::size_t>(3, kind.sources.size() * work::timer_planes);
  if (kind.level_planes != 0) after_fixed = kind.level_planes - work::timers + level::planes;
  for (const Source& source : kind.sources) after_fixed = std::max(after_fixed, source.heritage.size());
  const std::size_t floats = (index_in_bank(work::timers) + after_fixed) * pitch;
  if (floats <= planes_.size()) return true;
  if (!has_room(floats * sizeof(float))) return false;
  planes_ = List<float>(floats);
  return true;
}

float* Tile::plane(Slot slot) const {
  if (bank_of(slot) == bank::extra) slot = kind.extras[index_in_bank(slot)];
  const std::size_t index = index_in_bank(slot);
  if (bank_of(slot) < bank::extra) return rows.plane(bank_of(slot), index);
  switch (bank_of(slot)) {
    case bank::work:
      return workspace.plane(index);
    case bank::heritage:
      return workspace.plane(index_in_bank(work::timers) + index);
    case bank::instance:
      return instances[index];
    case bank::points: {
      // Tables are only read.
      const void* const table = index == 0 ? static_cast<const void*>(source->emission->shape.points.data())
                                           : source->point_colors.data();
      return static_cast<float*>(const_cast<void*>(table));
    }
    default:
      return plays.by_slot(slot - slot_in(bank::play));
  }
}

bool Tile::run(const Job& job) const {
  if (job.outputs.empty()) return true;
  program::Program* const program = job.program(plays);
  if (program == nullptr) return false;
  float** address = program->addresses();
  const PlaneFinder own_plane = rows.planes();
  for (const Slot slot : program->code().planes)
    *address++ = bank_of(slot) < bank::extra ? own_plane(bank_of(slot), index_in_bank(slot)) : plane(slot);
  program->prepare(plays.inputs());
  // The newborn end every array.
  program->run(rows.count, source == nullptr);
  return true;
}

bool Tile::run(const Job& job, const Drift& drift) const {
  plays.set_drift(drift);
  return run(job);
}

}  // namespace sparkfield
