// What `World::read` gives, for web/src/world/read.ts.
#include "bindings/reading.hpp"

namespace sparkfield::bindings {
namespace {

GroupList groups_of(const Reading& reading) { return list_groups(reading.groups); }

template <std::span<const float> Reading::*Field>
FloatView floats_of(const Reading& reading) {
  return floats(reading.*Field);
}

ByteView colors_of(const Reading& reading) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(reading.color.data());
  return view_of<ByteView>(std::span(bytes, reading.color.size_bytes()));
}

}  // namespace

GroupList list_groups(std::span<const Reading::Group> groups) {
  const val particle("particle");
  const val count("count");
  const val reason("reason");
  val list = val::array();
  for (std::size_t i = 0; i < groups.size(); ++i) {
    val group = val::object();
    group.set(particle, val::u8string(groups[i].particle));
    group.set(count, groups[i].count);
    if (groups[i].why_on_cpu != nullptr) group.set(reason, val::u8string(groups[i].why_on_cpu));
    list.set(i, group);
  }
  return GroupList(list);
}

Result<Reading> read_world(World& world, bool interpolate, bool look) {
  return world.read({interpolate, look});
}

EMSCRIPTEN_BINDINGS(reading) {
  emscripten::register_type<GroupList>("{ particle: string, count: number, reason?: string }[]");
  // The views come last, so that nothing can grow the memory once they are made.
  emscripten::value_object<Reading>("Reading")
      .field("groups", &groups_of, &no_setter<Reading, GroupList>)
      .field("position", &floats_of<&Reading::position>, &no_setter<Reading, FloatView>)
      .field("velocity", &floats_of<&Reading::velocity>, &no_setter<Reading, FloatView>)
      .field("age", &floats_of<&Reading::age>, &no_setter<Reading, FloatView>)
      .field("size", &floats_of<&Reading::size>, &no_setter<Reading, FloatView>)
      .field("rotation", &floats_of<&Reading::rotation>, &no_setter<Reading, FloatView>)
      .field("look", &floats_of<&Reading::look>, &no_setter<Reading, FloatView>)
      .field("color", &colors_of, &no_setter<Reading, ByteView>);
  bind_result<Reading>("ReadResult");
}

}  // namespace sparkfield::bindings
