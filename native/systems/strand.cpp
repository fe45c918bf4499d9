#include "systems/strand.hpp"

namespace sparkfield {
namespace {

constexpr Slot strand_plane = slot_in(component::strand);

bool has_ribbon(const Kind& kind) { return kind.type->look && kind.type->look->ribbon; }

Bits load_bits(Slot plane) {
  return Bits(program::load(plane, program::rate::per_lane_and_step, program::Type::bits));
}

}  // namespace

void start_strands(Recorder& r) {
  if (has_ribbon(r.kind)) r.kind.components.insert(component::strand);
  for (Source& source : r.kind.sources) {
    if (!has_ribbon(*source.target)) continue;
    source.heritage.push_back(slot_in(component::key));
    const Bits key = load_bits(slot_in(bank::heritage, source.heritage.size() - 1));
    source.launch.add(program::store(strand_plane, key.as_number()));
  }
}

Bits strand_of(const Kind& kind) {
  // Plays with one seed have equal keys.
  const Bits play = load_bits(slot_in(component::play)) * 0x9e3779b1U;
  return kind.is_root ? play : play + load_bits(strand_plane);
}

}  // namespace sparkfield
