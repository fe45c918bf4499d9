// The world, for web/src/world. A value object is built on the heap each time it crosses, so the calls
// that a steady frame makes take and give only numbers and enums.
#include "world/world.hpp"

#include "bindings/field_reader.hpp"
#include "bindings/reading.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ParamList);
EMSCRIPTEN_DECLARE_VAL_TYPE(FinishedPlays);

// A play's id fits a double, which unlike a BigInt crosses without making garbage.
using PlayNumber = double;
using SnapshotHandle = std::shared_ptr<const Snapshot>;

PlayId id_of(PlayNumber play) { return static_cast<PlayId>(play); }

World* create_world(std::uint32_t capacity, std::uint32_t seed, double fixed_step) {
  return World::create({capacity, seed, fixed_step}).value.release();
}

Result<EffectHandle> compile(const World& world, const val& source) {
  Effect effect;
  if (!FieldReader(source).read(effect)) return Result<EffectHandle>::failure(Status::out_of_memory);
  return world.compile(std::move(effect));
}

Result<PlayNumber> play(World& world, const EffectHandle& effect, const PlayOptions& options) {
  const Result<PlayId> id = world.play(effect, options);
  return {static_cast<PlayNumber>(id.value), id.status};
}

template <Status (World::*Method)(PlayId, const Vec3&)>
Status with_vector(World& world, PlayNumber play, float x, float y, float z) {
  return (world.*Method)(id_of(play), {x, y, z});
}

Status set_scale(World& world, PlayNumber play, float scale) { return world.set_scale(id_of(play), scale); }
Status set_param(World& world, PlayNumber play, const Param& param) {
  return world.set_param(id_of(play), param);
}
Status emit(World& world, PlayNumber play, std::optional<float> count) {
  return world.emit(id_of(play), count);
}
Status stop(World& world, PlayNumber play) { return world.stop(id_of(play)); }
Status clear_play(World& world, PlayNumber play) { return world.clear(id_of(play)); }
std::uint32_t count_play(const World& world, PlayNumber play) { return world.count(id_of(play)); }
Status set_wind(World& world, float x, float y, float z) { return world.set_wind({x, y, z}); }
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

void set_value(Param& param, const NumberList& value) {
  param.value = emscripten::vecFromJSArray<float>(value);
}
void set_params(PlayOptions& options, const ParamList& params) {
  options.params = emscripten::vecFromJSArray<Param>(params);
}

}  // namespace

EMSCRIPTEN_BINDINGS(world_values) {
  emscripten::register_type<ParamList>("readonly Param[]");
  emscripten::register_type<FinishedPlays>("BigUint64Array | undefined");
  emscripten::register_optional<float>();
  emscripten::register_optional<Component>();

  emscripten::value_object<Param>("Param")
      .field("name", &Param::name)
      .field("value", &no_getter<Param, NumberList>, &set_value);
  emscripten::value_object<PlayOptions>("PlayOptions")
      .field("position", &PlayOptions::position)
      .field("rotation", &PlayOptions::rotation)
      .field("quaternion", &PlayOptions::quaternion)
      .field("scale", &PlayOptions::scale)
      .field("prewarm", &PlayOptions::prewarm)
      .field("params", &no_getter<PlayOptions, ParamList>, &set_params);
  emscripten::value_object<Result<EffectHandle>>("CompileResult")
      .field("status", &Result<EffectHandle>::status)
      .field("value", &Result<EffectHandle>::value)
      .field("problem", &Result<EffectHandle>::problem)
      .field("path", &Result<EffectHandle>::path)
      .field("column", &Result<EffectHandle>::column);
  bind_result<PlayNumber>("PlayResult");
  bind_result<Component>("ComponentResult");
  bind_result<SnapshotHandle>("SnapshotResult");
}

EMSCRIPTEN_BINDINGS(world) {
  using emscripten::select_overload;
  emscripten::class_<CompiledEffect>("CompiledEffect")
      .smart_ptr<EffectHandle>("EffectHandle")
      .function("isEndless", &CompiledEffect::is_endless)
      .function(
          "morphs", +[](const CompiledEffect& effect) { return effect.morphs; });
  emscripten::class_<Snapshot>("Snapshot").smart_ptr<SnapshotHandle>("SnapshotHandle");

  emscripten::function("createWorld(capacity, seed, fixedStep)", &create_world,
                       emscripten::allow_raw_pointers());
  emscripten::class_<World>("World")
      .function("compile(effect)", &compile)
      .function("rehearse(effect)", &World::rehearse)
      .function("play(effect, options)", &play)
      .function("step(dt)", &World::step)
      .function("advance(seconds)", &World::advance)
      .function("clear", select_overload<Status()>(&World::clear))
      .function("finished", &finished)

      .function("moveTo(play, x, y, z)", &with_vector<&World::move_to>)
      .function("teleport(play, x, y, z)", &with_vector<&World::teleport>)
      .function("setRotation(play, x, y, z)", &with_vector<&World::set_rotation>)
      .function("setScale(play, scale)", &set_scale)
      .function("setParam(play, param)", &set_param)
      .function("emit(play, count)", &emit)
      .function("stop(play)", &stop)
      .function("clearPlay(play)", &clear_play)
      .function("countPlay(play)", &count_play)

      .function("setWind(x, y, z)", &set_wind)
      .function("setTimeScale(scale)", select_overload<Status(float)>(&World::set_time_scale))
      .function("setDensity(density)", &World::set_density)
      .function("setView(x, y, z, width, height, depth)", &set_view)
      .function("setPointer(present, down, x, y, z)", &set_pointer)
      .function("readsPointer", &World::reads_pointer)

      .function("count", select_overload<std::uint32_t() const>(&World::count))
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
