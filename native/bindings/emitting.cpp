// The options of `emit`, and the meshes that plays emit from, for web/src/world/emit.ts and emitting-mesh.ts.
#include "bindings/emitting.hpp"

#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(WiredEmitOptions);
EMSCRIPTEN_DECLARE_VAL_TYPE(EmitVariables);

template <std::size_t N>
std::optional<std::array<float, N>> numbers_of(const val& list) {
  if (list.isUndefined()) return std::nullopt;
  std::array<float, N> numbers;
  for (std::size_t k = 0; k < N; ++k) numbers[k] = list[k].as<float>();
  return numbers;
}

Status emit_with(World& world, double play, std::optional<float> count, const WiredEmitOptions& given) {
  List<EmitOptions::Variable> variables;
  for (const val& variable : emscripten::vecFromJSArray<val>(given["variables"]))
    variables.push_back(
        {variable["place"].as<std::size_t>(), numbers_of<4>(variable["value"]).value_or(Rgba{})});
  EmitOptions options{numbers_of<3>(given["position"]),
                      numbers_of<4>(given["quaternion"]),
                      numbers_of<3>(given["velocity"]),
                      {},
                      variables};
  if (!given["color"].isUndefined()) options.color = given["color"].as<std::uint32_t>();
  return world.emit(static_cast<PlayId>(play), count, options);
}

EmitVariables emit_variables(const LoadedEffect& effect) {
  if (!effect.takes_emit_options) return EmitVariables(val::undefined());
  val list = val::array();
  for (const auto& [name, size] : effect.emit_variables) {
    val variable = val::object();
    variable.set("name", name);
    variable.set("size", std::uint32_t{size});
    list.call<void>("push", variable);
  }
  return EmitVariables(list);
}

Status pose_mesh(World& world, double play, const FloatView& pose, float seconds) {
  static List<float> numbers;
  return copy_into(numbers, pose) ? world.pose_mesh(static_cast<PlayId>(play), numbers, seconds)
                                  : Status::out_of_memory;
}

void take_picture(SkinnedMesh::Paint& paint, const val& picture) {
  paint.width = picture["width"].as<std::uint32_t>();
  copy_into(paint.pixels, picture["pixels"]);
}

void paint_mesh(World& world, double play, std::uint32_t paint, const val& picture) {
  SkinnedMesh* const mesh = world.mesh(static_cast<PlayId>(play));
  if (mesh != nullptr && paint < mesh->paints.size()) take_picture(mesh->paints[paint], picture);
}

}  // namespace

std::optional<MeshEmitter> mesh_emitter_of(const val& given) {
  if (given.isUndefined()) return std::nullopt;
  auto mesh = std::make_shared<SkinnedMesh>();
  List<float> pose;
  bool fits = copy_into(pose, given["pose"]);
  for (const auto& [name, list] : {std::pair{"positions", &mesh->positions},
                                   {"normals", &mesh->normals},
                                   {"uvs", &mesh->uvs},
                                   {"weights", &mesh->weights}})
    fits = fits && copy_into(*list, given[name]);
  for (const auto& [name, list] :
       {std::pair{"indices", &mesh->indices}, {"joints", &mesh->joints}, {"colors", &mesh->colors}})
    fits = fits && copy_into(*list, given[name]);
  mesh->joint_count = given["jointCount"].as<std::uint32_t>();
  for (const val& target : emscripten::vecFromJSArray<val>(given["targets"])) {
    mesh->targets.push_back({target["firstVertex"].as<std::uint32_t>()});
    fits = fits && copy_into(mesh->targets.back().offsets, target["offsets"]);
  }
  for (const val& paint : emscripten::vecFromJSArray<val>(given["paints"])) {
    mesh->paints.push_back({paint["firstTriangle"].as<std::uint32_t>(), paint["color"].as<std::uint32_t>(),
                            paint["isOpaque"].isTrue(),
                            numbers_of<6>(paint["uvMatrix"]).value_or(SkinnedMesh::Paint{}.uv_matrix),
                            paint["repeats"].isTrue()});
    if (!paint["picture"].isUndefined()) take_picture(mesh->paints.back(), paint["picture"]);
  }
  return fits ? MeshEmitter(std::move(mesh), pose) : MeshEmitter();
}

EMSCRIPTEN_BINDINGS(emitting) {
  emscripten::register_type<WiredEmitOptions>("object");
  emscripten::register_type<EmitVariables>("{ name: string, size: number }[] | undefined");
  emscripten::function("emitWith(world, play, count, options)", &emit_with);
  emscripten::function("emitVariables(effect)", &emit_variables);
  emscripten::function("poseMesh(world, play, pose, seconds)", &pose_mesh);
  emscripten::function("paintMesh(world, play, paint, picture)", &paint_mesh);
}

}  // namespace sparkfield::bindings
