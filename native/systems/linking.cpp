// What each particle asks of its links. world/linker.hpp finds them.
#include "systems/systems.hpp"

namespace sparkfield {

void record_linking(Recorder& r, Subject& subject, const LookPlan& plan) {
  const Look& look = *r.type.look;
  const Linking& links = *look.links;
  const auto bytes_of = [&](const std::optional<Value>& given, const Value& opacity) {
    Color color = given ? subject.color(*given) : plan.whole(r, subject).color;
    color[3] = color[3] * subject.number(opacity);
    return pack_color(color).as_number();
  };
  const Number scale = r.drawn_placement().scale;
  const Number distance = subject.number(links.distance) * scale;
  const Number width = subject.number(links.width) * scale;
  const Number color = bytes_of(links.color, links.opacity);
  const PointerLinks* const pointer = links.pointer ? &*links.pointer : nullptr;
  const Number pointer_distance = pointer != nullptr ? subject.number(pointer->distance) * scale : Number();
  r.kind.link.add({program::Op::record4,
                   slot_in(bank::instance),
                   {distance.id, pointer_distance.id, width.id, color.id}});
  if (pointer != nullptr) {
    r.scope.reads_pointer = true;
    r.kind.link.add(program::store(slot_in(bank::instance, 1),
                                   bytes_of(pointer->color ? pointer->color : links.color,
                                            pointer->opacity ? *pointer->opacity : links.opacity)));
  }

  Lines& lines = r.kind.lines.emplace();
  lines.look.is_line = true;
  lines.look.sprite = Sprite::square;
  lines.look.blend = look.blend == Look::Blend::mixed ? Look::Blend::alpha : look.blend;
  lines.shading = LookPlan::plain_shading(r);
}

}  // namespace sparkfield
