// An effect's materials, for web/src/scene/materials.ts.
#include "bindings/js_types.hpp"
#include "compiled/host_source.hpp"
#include "runtime/loaded_effect.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(HostMaterialList);
EMSCRIPTEN_DECLARE_VAL_TYPE(HostTextureList);

// The enums cross as their numbers.
struct HostTexture {
  std::uint32_t source, number, pictures;
};

struct HostMaterial {
  std::uint32_t key, form, role, blend, vertices, varyings;
  bool writes_depth, is_lit;
  std::string host_mesh;
  std::uint32_t placements, sheets;
  FloatView uniforms{val::undefined()}, mesh{val::undefined()};  // Copies.
  HostTextureList textures{val::undefined()};
  FloatView blend_factors{val::undefined()};  // Four, and four more if it has a light pass.
};

FloatView copy_of(std::span<const float> numbers) { return floats(numbers).call<FloatView>("slice"); }

// A bitmap goes by its place in the effect.
HostMaterial describe(const LoadedEffect& effect, const Material& material) {
  const HostLayout layout(material);
  val textures = val::array();
  for (const MaterialTexture& texture : layout.textures) {
    const auto place = std::ranges::find(effect.images, texture.bitmap) - effect.images.begin();
    textures.call<void>(
        "push",
        HostTexture{static_cast<std::uint32_t>(texture.source),
                    texture.bitmap ? static_cast<std::uint32_t>(place) : texture.number, texture.pictures});
  }
  List<float> factors;
  const auto add_pass = [&](Blend blend) {
    for (const BlendFactor factor : factors_of(blend)) factors.push_back(static_cast<float>(factor));
  };
  add_pass(material.role == Material::Role::body ? Blend::add : material.blend);
  if (has_light_pass(material.blend)) add_pass(light_pass_blend);
  return {material.key,
          static_cast<std::uint32_t>(material.form),
          static_cast<std::uint32_t>(material.role),
          static_cast<std::uint32_t>(material.blend),
          material.vertices,
          material.varyings,
          material.writes_depth,
          material.is_lit,
          material.host_mesh,
          layout.placements,
          layout.sheets,
          copy_of(layout.start),
          copy_of({reinterpret_cast<const float*>(material.mesh.data()),
                   material.mesh.size() * sizeof(MeshVertex) / sizeof(float)}),
          HostTextureList(textures),
          copy_of(factors)};
}

HostMaterialList host_materials(const LoadedEffect& effect) {
  val list = val::array();
  effect.for_each_material(
      [&](const Material& material) { list.call<void>("push", describe(effect, material)); });
  return HostMaterialList(list);
}

MaterialSource host_source(const LoadedEffect& effect, std::uint32_t key, Language language) {
  MaterialSource source;
  effect.for_each_material([&](const Material& material) {
    if (material.key == key) source = host_source_of(material, language);
  });
  return source;
}

bool gives_light(const LoadedEffect& effect) {
  return std::ranges::any_of(effect.kinds,
                             [](const Kind& kind) { return kind.look && kind.look->point_light.range != 0; });
}

// 0 until it has come.
double bitmap_version(const LoadedEffect& effect, std::uint32_t image) {
  return effect.images[image]->has_come ? static_cast<double>(effect.images[image]->version) : 0;
}
std::uint32_t bitmap_address(const LoadedEffect& effect, std::uint32_t image) {
  return address_of(effect.images[image]->words.data());
}

}  // namespace

EMSCRIPTEN_BINDINGS(host_materials) {
  emscripten::register_type<HostMaterialList>("HostMaterial[]");
  emscripten::register_type<HostTextureList>("HostTexture[]");
  emscripten::value_object<HostTexture>("HostTexture")
      .field("source", &HostTexture::source)
      .field("number", &HostTexture::number)
      .field("pictures", &HostTexture::pictures);
  emscripten::value_object<HostMaterial>("HostMaterial")
      .field("key", &HostMaterial::key)
      .field("form", &HostMaterial::form)
      .field("role", &HostMaterial::role)
      .field("blend", &HostMaterial::blend)
      .field("vertices", &HostMaterial::vertices)
      .field("varyings", &HostMaterial::varyings)
      .field("writesDepth", &HostMaterial::writes_depth)
      .field("isLit", &HostMaterial::is_lit)
      .field("hostMesh", &HostMaterial::host_mesh)
      .field("placements", &HostMaterial::placements)
      .field("sheets", &HostMaterial::sheets)
      .field("uniforms", &HostMaterial::uniforms)
      .field("mesh", &HostMaterial::mesh)
      .field("textures", &HostMaterial::textures)
      .field("blendFactors", &HostMaterial::blend_factors);
  emscripten::function("hostMaterials(effect)", &host_materials);
  emscripten::function("hostSource(effect, key, language)", &host_source);
  emscripten::function("givesLight(effect)", &gives_light);
  emscripten::function("bitmapVersion(effect, image)", &bitmap_version);
  emscripten::function("bitmapAddress(effect, image)", &bitmap_address);
}

}  // namespace sparkfield::bindings
