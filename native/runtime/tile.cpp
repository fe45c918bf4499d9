#include "runtime/tile.hpp"

#include <cmath>

namespace sparkfield {

float* Tile::plane(Slot slot) const {
  if (bank_of(slot) == bank::extra) slot = kind.extras[index_in_bank(slot)];
  const std::size_t index = index_in_bank(slot);
  if (bank_of(slot) < bank::extra) return rows.plane(bank_of(slot), index);
  switch (bank_of(slot)) {
    case bank::work:
      return workspace.plane(index);
    case bank::heritage:
    case bank::results:
      return workspace.heritage(index);
    case bank::instance:
      return instances[index];
    case bank::images:
      return reinterpret_cast<float*>(kind.images[index]->words.data());
    case bank::lists:
      return plays.lists.data();
    case bank::points: {
      // Tables are only read.
      const void* const table =
          index == 0 ? static_cast<const void*>(source->points.data()) : source->point_colors.data();
      return static_cast<float*>(const_cast<void*>(table));
    }
    default:
      return plays.by_slot(slot - slot_in(bank::play));
  }
}

bool Tile::run(const EntryPoint& entry) const {
  return entry.is_empty() || run(effect.program(entry, plays));
}

bool Tile::run_birth(const Drift& drift) const {
  plays.set_drift(drift);
  return run(effect.birth_program(*source, plays));
}

bool Tile::run(KindProgram* program) const {
  if (program == nullptr || !program->update_tables(plays)) return false;
  float** address = program->addresses();
  for (const Slot slot : program->code().planes) {
    *address++ = bank_of(slot) < bank::extra       ? rows.plane(bank_of(slot), index_in_bank(slot))
                 : bank_of(slot) == bank::work     ? workspace.plane(index_in_bank(slot))
                 : bank_of(slot) == bank::per_play ? program->table(index_in_bank(slot))
                                                   : plane(slot);
  }
  if (program->code().has_sums()) std::ranges::copy(candidates, address);
  program->prepare(plays.inputs());
  // The newborn end every array.
  program->run(rows.count, source == nullptr);
  return true;
}

bool Tile::run(const EntryPoint& entry, const Drift& drift) const {
  plays.set_drift(drift);
  return run(entry);
}

}  // namespace sparkfield
