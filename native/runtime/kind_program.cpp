#include "runtime/kind_program.hpp"

#include "base/memory.hpp"

namespace sparkfield {

KindProgram::KindProgram(const program::Extract& extract, const program::Extract& per_play)
    : Program(extract) {
  if (!per_play.outputs.empty()) per_play_ = std::make_unique<PerPlay>(per_play);
}

bool KindProgram::PerPlay::update(PlayTable& plays) {
  std::uint64_t now = 0;
  for (const Slot slot : program.code().planes)
    now += bank_of(slot) >= bank::play ? plays.revision(slot - slot_in(bank::play)) : 0;
  const bool has_new_inputs = program.prepare(plays.inputs());
  if (!has_new_inputs && stamp == plays.stamp() && revisions == now && plays.slot_count() + 3 == pitch)
    return true;

  stamp = 0;
  pitch = plays.slot_count() + 3;
  if (!reserve_blank(tables, pitch * table_count)) return false;
  float** address = program.addresses();
  for (const Slot slot : program.code().planes)
    *address++ =
        bank_of(slot) >= bank::play ? plays.by_slot(slot - slot_in(bank::play)) : table(index_in_bank(slot));
  program.run(static_cast<std::uint32_t>(plays.slot_count()), false);
  stamp = plays.stamp();
  revisions = now;
  return true;
}

}  // namespace sparkfield
