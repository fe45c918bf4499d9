#include "compiler/systems/ribbon_id.hpp"

namespace sparkfield {
namespace {

constexpr Slot ribbon_id_plane = slot_in(component::ribbon_id);

bool has_ribbon(const KindDraft& kind) { return kind.description->look && kind.description->look->ribbon; }

Bits load_bits(Slot plane) {
  return Bits(program::load(plane, program::rate::per_lane_and_step, program::Type::bits));
}

}  // namespace

void start_ribbon_ids(Builder& b) {
  if (has_ribbon(b.kind)) b.kind.components.insert(component::ribbon_id);
  for (Source& source : b.kind.sources) {
    if (!has_ribbon(b.target_of(source))) continue;
    source.heritage.push_back(slot_in(component::key));
    const Bits key = load_bits(slot_in(bank::heritage, source.heritage.size() - 1));
    source.launch.add(program::store(ribbon_id_plane, key.as_number()));
  }
}

Bits ribbon_id_of(const KindDraft& kind) {
  // Plays with one seed have equal keys.
  const Bits play = load_bits(slot_in(component::play)) * 0x9e3779b1U;
  return kind.is_root ? play : play + load_bits(ribbon_id_plane);
}

}  // namespace sparkfield
