// The calls on a play, for web/src/world/play.ts. Its id fits a double, which unlike a BigInt crosses without
// making garbage.
#include "bindings/emitting.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ParamList);

PlayId id_of(double play) { return static_cast<PlayId>(play); }

template <class... Arguments>
struct OnPlay {
  template <Status (World::*Method)(PlayId, Arguments...)>
  static Status call(World& world, double play, Arguments... arguments) {
    return (world.*Method)(id_of(play), arguments...);
  }
};

template <Status (World::*Method)(PlayId, const Exact<3>&)>
Status with_vector(World& world, double play, double x, double y, double z) {
  return (world.*Method)(id_of(play), {x, y, z});
}

Status set_quaternion(World& world, double play, double x, double y, double z, double w) {
  return world.set_quaternion(id_of(play), {x, y, z, w});
}

Result<double> start_play(World& world, const EffectHandle& effect, const PlayOptions& options) {
  if (options.mesh && !options.mesh->has_mesh()) return Result<double>::failure(Status::out_of_memory);
  const Result<PlayId> id = world.play(effect, options);
  return {static_cast<double>(id.value), id.status};
}

// JavaScript writes a list's numbers here, and then has them set, which makes no garbage.
std::array<float, limits::list_numbers> list_buffer;

std::uint32_t list_address() { return address_of(list_buffer.data()); }
Status set_list(World& world, double play, std::uint32_t param, std::uint32_t count) {
  return world.set_param(id_of(play), ParamValue{param, std::span(list_buffer).first(count)});
}

// With a negative distance, it has the world's.
std::optional<Lod> lod_of(double near, double far) {
  return near < 0 ? std::nullopt : std::optional(Lod{near, far});
}
Status set_lod(World& world, double play, double near, double far) {
  return world.set_lod(id_of(play), lod_of(near, far));
}
Status emit(World& world, double play, std::optional<float> count) { return world.emit(id_of(play), count); }

Status listen(World& world, double play, std::uint32_t particle, std::uint8_t events) {
  return world.listen(id_of(play), particle, events);
}
std::uint32_t count_play(const World& world, double play) { return world.count(id_of(play)); }
std::uint32_t play_settings(const World& world, double play) {
  return address_of(world.settings(id_of(play)));
}

Status morph_play(World& world, double play, const FloatView& points, const ByteView& colors, bool is_instant,
                  std::optional<float> progress, std::uint32_t name) {
  const auto count = points["length"].as<std::size_t>();
  if (!has_memory_for(2 * count * sizeof(float))) return Status::out_of_memory;
  Morph morph{std::vector<float>(count), std::vector<std::uint32_t>(colors["length"].as<std::size_t>() / 4),
              is_instant, progress, name};
  floats(morph.points).call<void>("set", points);
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(morph.colors.data());
  view_of<ByteView>(std::span(bytes, 4 * morph.colors.size())).call<void>("set", colors);
  return world.morph(id_of(play), std::move(morph));
}

// It holds until the next call.
FloatView world_pose(const World& world, double play) {
  static Pose pose;
  pose = world.world_pose(id_of(play)).value_or(Pose{});
  return floats(pose);
}

std::uint32_t scrubbed(const World& world, double play) { return world.scrubbed(id_of(play)); }

// From the numbers of each in turn.
std::vector<TargetBox> boxes_of(const NumberList& list) {
  const std::vector<float> numbers = emscripten::vecFromJSArray<float>(list);
  std::vector<TargetBox> boxes;
  for (const float* n = numbers.data(); n + 8 <= numbers.data() + numbers.size(); n += 8)
    boxes.push_back({n[0], n[1], n[2], n[3], {n[4], n[5], n[6], n[7]}});
  return boxes;
}
Status set_target(World& world, double play, const NumberList& boxes) {
  return world.set_target(id_of(play), boxes_of(boxes));
}
void start_on(PlayOptions& options, const NumberList& boxes) { options.target = boxes_of(boxes); }

struct Bounds {
  Status status;
  bool is_empty;
  Vec3 center, size;
};

Bounds bounds(World& world, double play) {
  const Result<Box> found = world.bounds(id_of(play));
  const Float4 center = found.value.center();
  const Float4 size = found.value.half_size() * 2;
  return {found.status,
          found.value.is_empty(),
          {center.raw[0], center.raw[1], center.raw[2]},
          {size.raw[0], size.raw[1], size.raw[2]}};
}

// The array that a host writes the matrices of its attached plays, or colliders, into.
class ParentTable {
 public:
  // Gives its address, or 0 when memory has run out.
  std::uint32_t reserve(std::uint32_t rows) {
    return reserve_blank(rows_, rows) ? address_of(rows_.data()) : 0;
  }
  Status follow(World& world, std::uint32_t rows) const { return world.follow(std::span(rows_).first(rows)); }
  Status follow_colliders(World& world, std::uint32_t rows, std::optional<Load> load) const {
    return world.follow_colliders(std::span(rows_).first(rows), load);
  }

 private:
  List<ParentRow> rows_;
};

void set_value(Param& param, const NumberList& value) {
  param.value = emscripten::vecFromJSArray<float>(value);
}
void set_params(PlayOptions& options, const ParamList& params) {
  options.params = emscripten::vecFromJSArray<Param>(params);
}
void set_mesh(PlayOptions& options, const val& mesh) { options.mesh = mesh_emitter_of(mesh); }
void start_with_lod(PlayOptions& options, const NumberList& lod) {
  options.lod = lod_of(lod[std::size_t{0}].as<double>(), lod[std::size_t{1}].as<double>());
}
// A negative one stands for none.
void set_seed(PlayOptions& options, const val& seed) {
  if (seed.as<double>() >= 0) options.seed = seed.as<std::uint32_t>();
}
void set_parent(PlayOptions& options, const NumberList& matrix) { options.parent = parent_of(matrix); }

}  // namespace

EMSCRIPTEN_BINDINGS(play_values) {
  using emscripten::index;
  emscripten::register_type<ParamList>("readonly Param[]");
  emscripten::register_optional<float>();
  emscripten::value_array<Exact<3>>("Exact3").element(index<0>()).element(index<1>()).element(index<2>());
  emscripten::value_array<Exact<4>>("Exact4")
      .element(index<0>())
      .element(index<1>())
      .element(index<2>())
      .element(index<3>());
  emscripten::value_object<Param>("Param")
      .field("name", &Param::name)
      .field("value", &no_getter<Param, NumberList>, &set_value);
  emscripten::value_object<PlayOptions>("PlayOptions")
      .field("position", &PlayOptions::position)
      .field("rotation", &PlayOptions::rotation)
      .field("quaternion", &PlayOptions::quaternion)
      .field("scale", &PlayOptions::scale)
      .field("prewarm", &PlayOptions::prewarm)
      .field("timeScale", &PlayOptions::time_scale)
      .field("paused", &PlayOptions::is_paused)
      .field("visible", &PlayOptions::is_visible)
      .field("opacity", &PlayOptions::opacity)
      .field("target", &no_getter<PlayOptions, NumberList>, &start_on)
      .field("seed", &no_getter<PlayOptions, val>, &set_seed)
      .field("lod", &no_getter<PlayOptions, NumberList>, &start_with_lod)
      .field("mesh", &no_getter<PlayOptions, val>, &set_mesh)
      .field("params", &no_getter<PlayOptions, ParamList>, &set_params)
      .field("parent", &no_getter<PlayOptions, NumberList>, &set_parent);
  emscripten::value_object<Bounds>("Bounds")
      .field("status", &Bounds::status)
      .field("isEmpty", &Bounds::is_empty)
      .field("center", &Bounds::center)
      .field("size", &Bounds::size);
  bind_result<double>("PlayResult");
}

EMSCRIPTEN_BINDINGS(plays) {
  using emscripten::function;
  function("play(world, effect, options)", &start_play);
  function("moveTo(world, play, x, y, z)", &with_vector<&World::move_to>);
  function("teleport(world, play, x, y, z)", &with_vector<&World::teleport>);
  function("setRotation(world, play, x, y, z)", &with_vector<&World::set_rotation>);
  function("setQuaternion(world, play, x, y, z, w)", &set_quaternion);
  function("setScale(world, play, scale)", &OnPlay<double>::call<&World::set_scale>);
  function("setTimeScale(world, play, scale)", &OnPlay<double>::call<&World::set_time_scale>);
  function("setPaused(world, play, isPaused)", &OnPlay<bool>::call<&World::set_paused>);
  function("setVisible(world, play, isVisible)", &OnPlay<bool>::call<&World::set_visible>);
  function("setLayering(world, play, layers, renderOrder)",
           &OnPlay<double, double>::call<&World::set_layering>);
  function("setParam(world, play, param)", &OnPlay<const Param&>::call<&World::set_param>);
  function("listAddress", &list_address);
  function("setList(world, play, param, count)", &set_list);
  function("emit(world, play, count)", &emit);
  function("setLod(world, play, near, far)", &set_lod);
  function("morph(world, play, points, colors, isInstant, progress, name)", &morph_play);
  function("scrub(world, play, progress, isInstant)", &OnPlay<float, bool>::call<&World::scrub>);
  function("scrubbed(world, play)", &scrubbed);
  function("seek(world, play, seconds)", &OnPlay<float>::call<&World::seek>);
  function("fadeOut(world, play, seconds)", &OnPlay<double>::call<&World::fade_out>);
  function("setOpacity(world, play, opacity)", &OnPlay<double>::call<&World::set_opacity>);
  function("setTarget(world, play, boxes)", &set_target);
  function("stop(world, play)", &OnPlay<>::call<&World::stop>);
  function("clear(world, play)", &OnPlay<>::call<&World::clear>);
  function("listen(world, play, particle, events)", &listen);
  function("count(world, play)", &count_play);
  function("settings(world, play)", &play_settings);
  function("worldPose(world, play)", &world_pose);
  function("bounds(world, play)", &bounds);
  emscripten::class_<ParentTable>("ParentTable")
      .constructor<>()
      .function("reserve(rows)", &ParentTable::reserve)
      .function("follow(world, rows)", &ParentTable::follow)
      .function("followColliders(world, rows, load)", &ParentTable::follow_colliders);
}

}  // namespace sparkfield::bindings
