#include "compiler/systems/ribbon_id.hpp"

namespace sparkfield {
namespace {

constexpr Slot ribbon_id_plane = slot_in(component::ribbon_id);

bool has_ribbon(const KindDraft& kind) { return kind.description->look && kind.description->look->ribbon; }

}  // namespace

void start_ribbon_ids(Builder& b) {
  if (has_ribbon(b.kind)) b.kind.components.insert(component::ribbon_id);
  for (Source& source : b.kind.sources) {
    if (!has_ribbon(b.target_of(source))) continue;
    const auto inherit = [&](Slot plane) {
      source.heritage.push_back(plane);
      return program::load_bits(slot_in(bank::heritage, source.heritage.size() - 1));
    };
    // An emitter that jumps begins a new ribbon, unless the old one jumps with it.
    Bits key = inherit(slot_in(component::key));
    if (b.wraps_plane != 0) key = key + inherit(b.wraps_plane);
    if (b.kind.is_local && !b.target_of(source).is_local)
      key = key + round_to_int(b.play_field(field::teleports)) * 0x85ebca77U;
    source.launch.add(program::store(ribbon_id_plane, key.as_number()));
  }
}

Bits ribbon_id_of(const Builder& b) {
  // Plays with one seed have equal keys.
  const Bits play = program::load_bits(slot_in(component::play)) * 0x9e3779b1U;
  const Bits id = b.kind.is_root ? play : play + program::load_bits(ribbon_id_plane);
  return b.wraps_plane != 0 ? id + program::load_bits(b.wraps_plane) : id;
}

}  // namespace sparkfield
