// What each particle asks of its links. draw/link_finder.hpp finds them.
#include "compiler/shading/materials.hpp"
#include "compiler/systems/systems.hpp"

namespace sparkfield {

void record_linking(Builder& b, Context& context, const LookPlan& plan) {
  const Look& look = *b.type.look;
  const Linking& links = *look.links;
  const auto bytes_of = [&](const std::optional<Value>& given, const Value& opacity) {
    Color color = given ? context.color(*given) : plan.whole(b, context).color;
    color[3] = color[3] * context.number(opacity) * b.play_field(field::opacity);
    return pack_color(color).as_number();
  };
  const Number scale = b.own_scale(b.drawn_field());
  const Number distance = context.number(links.distance) * scale;
  const Number width = context.number(links.width) * scale;
  const Number color = bytes_of(links.color, links.opacity);
  const PointerLinks* const pointer = links.pointer ? &*links.pointer : nullptr;
  const Number pointer_distance = pointer != nullptr ? context.number(pointer->distance) * scale : Number();
  b.kind.pack_links.add({program::Op::record4,
                         slot_in(bank::instance),
                         {distance.id, pointer_distance.id, width.id, color.id}});
  if (pointer != nullptr) {
    b.scope.reads_pointer = true;
    b.kind.pack_links.add(program::store(slot_in(bank::instance, 1),
                                         bytes_of(pointer->color ? pointer->color : links.color,
                                                  pointer->opacity ? *pointer->opacity : links.opacity)));
  }

  if (const auto& triangles = links.triangles) {
    b.kind.pack_links.add(
        program::store(slot_in(bank::instance, 2),
                       bytes_of(triangles->color ? triangles->color : links.color, triangles->opacity)));
  }

  b.kind.links = links_of(b, LookPlan::plain_shading(b));
  b.kind.most_links = links.most;
}

}  // namespace sparkfield
