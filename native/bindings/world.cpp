// The world, for web/src/world. A value object is built on the heap each time it crosses, so the calls
// that a steady frame makes take and give only numbers and enums.
#include "world/world.hpp"

#include "bindings/field_reader.hpp"
#include "bindings/reading.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(EventView);
EMSCRIPTEN_DECLARE_VAL_TYPE(FinishedPlays);

using SnapshotHandle = std::shared_ptr<Snapshot>;

World* create_world(std::uint32_t capacity, std::uint32_t seed, double fixed_step) {
  return World::create({capacity, seed, fixed_step}).value.release();
}

Result<EffectHandle> compile(const World& world, const val& source) {
  Effect effect;
  if (!FieldReader(source).read(effect)) return Result<EffectHandle>::failure(Status::out_of_memory);
  return world.compile(std::move(effect));
}

Status set_wind(World& world, float x, float y, float z) { return world.set_wind({x, y, z}); }
Status shift_origin(World& world, float x, float y, float z) { return world.shift_origin({x, y, z}); }
Status set_world_lod(World& world, double near, double far) { return world.set_lod({near, far}); }
Status set_viewer(World& world, bool is_present, float x, float y, float z) {
  return world.set_viewer(is_present ? std::optional(Vec3{x, y, z}) : std::nullopt);
}
Status set_view(World& world, float x, float y, float z, float width, float height, float depth) {
  return world.set_view({{x, y, z}, {width, height, depth}});
}
Status set_pointer(World& world, bool is_present, bool is_down, float x, float y, float z) {
  return world.set_pointer(is_present ? std::optional(Vec3{x, y, z}) : std::nullopt, is_down);
}
GroupList count_by_kind(World& world) { return list_groups(world.count_by_kind()); }

template <double Stats::*Field>
double total(const World& world) {
  return world.stats().*Field;
}

FinishedPlays finished(const World& world) {
  return world.finished().empty() ? FinishedPlays(val::undefined())
                                  : view_of<FinishedPlays>(world.finished());
}

std::optional<Component> find_component(const World& world, const std::string& name) {
  return world.find_component(name);
}

Result<SnapshotHandle> snapshot(const World& world) {
  Result<std::unique_ptr<Snapshot>> taken = world.snapshot();
  return {std::move(taken.value), taken.status};
}

std::uint32_t last_settings(const World& world) {
  return address_of(world.last_settings_of_finished().data());
}

EventView events(const World& world) {
  const std::span<const Event> all = world.events();
  if (all.empty()) return EventView(val::undefined());
  return view_of<EventView>(std::span(&all[0].play, all.size_bytes() / sizeof(double)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(world_values) {
  emscripten::register_type<EventView>("Float64Array | undefined");
  emscripten::register_type<FinishedPlays>("BigUint64Array | undefined");

  emscripten::register_optional<Component>();

  emscripten::value_object<Result<EffectHandle>>("CompileResult")
      .field("status", &Result<EffectHandle>::status)
      .field("value", &Result<EffectHandle>::value)
      .field("problem", &Result<EffectHandle>::problem)
      .field("path", &Result<EffectHandle>::path)
      .field("column", &Result<EffectHandle>::column);

  bind_result<Component>("ComponentResult");
  bind_result<SnapshotHandle>("SnapshotResult");
}

EMSCRIPTEN_BINDINGS(world) {
  using emscripten::select_overload;
  emscripten::class_<Snapshot>("Snapshot").smart_ptr<SnapshotHandle>("SnapshotHandle");

  emscripten::function("createWorld(capacity, seed, fixedStep)", &create_world,
                       emscripten::allow_raw_pointers());
  emscripten::class_<World>("World")
      .function("compile(effect)", &compile)
      .function("warmUp(effect)", &World::warm_up)

      .function("step(dt)", &World::step)
      .function("advance(seconds)", &World::advance)
      .function("clear", select_overload<Status()>(&World::clear))
      .function("finished", &finished)
      .function("lastSettings", &last_settings)
      .function("events", &events)
      .function(
          "eventValues", +[](const World& world) { return floats(world.event_values()); })

      .function("shiftOrigin(x, y, z)", &shift_origin)
      .function("setLod(near, far)", &set_world_lod)
      .function("setViewer(present, x, y, z)", &set_viewer)
      .function("setWind(x, y, z)", &set_wind)
      .function("setTimeScale(scale)", select_overload<Status(float)>(&World::set_time_scale))
      .function("setDensity(density)", &World::set_density)
      .function("setAmbientDensity(density)", &World::set_ambient_density)
      .function("recolor(effect, other)", &World::recolor)
      .function("setView(x, y, z, width, height, depth)", &set_view)
      .function("setPointer(present, down, x, y, z)", &set_pointer)
      .function("readsPointer", &World::reads_pointer)

      .function("count", select_overload<std::uint32_t() const>(&World::count))
      .function("hasDeadTrails", &World::has_dead_trails)
      .function("time", &World::time)
      .function("born", &total<&Stats::born>)
      .function("died", &total<&Stats::died>)
      .function("dropped", &total<&Stats::dropped>)
      .function("countByKind", &count_by_kind)
      .function("read(interpolate, look)", &read_world)

      .function("defineComponent(name, size)", &World::define_component)
      .function("findComponent(name)", &find_component)
      .function("addSystem(system)", &World::add_system)
      .function("removeSystem(id)", &World::remove_system)
      .function("snapshot", &snapshot)
      .function("restore(snapshot)", &World::restore);
}

}  // namespace sparkfield::bindings
