#include "webgl/material_cache.hpp"

#include "compiled/material_source.hpp"
#include "shaders.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

bool is_scene_depth(const MaterialTexture& texture) {
  return texture.source == MaterialTexture::Source::scene_depth;
}

// What shaders/look.vert calls. A built-in input counts as an attribute if it is so much as named.
std::string vertex_plumbing(const Material& material) {
  const auto index = [&](std::uint8_t which, const char* name) {
    return material.reads(shader::slot_in(shader::Bank::index, which)) ? name : "0u";
  };
  return for_each_number("layout(location = $) in vec4 a$;\n", material.inputs.size())
      .append(for_each_number("out vec4 passed$;\n", material.varyings))
      .append("Attributes fetch() { return Attributes(")
      .append(for_each_number("a$, ", material.inputs.size()))
      .append(index(shader::Index::vertex, "uint(gl_VertexID)"))
      .append(", ")
      .append(index(shader::Index::instance, "uint(gl_InstanceID)"))
      .append("); }\nvoid send(Varyings varyings) {\n")
      .append(for_each_number("passed$ = varyings.v$;\n", material.varyings))
      .append("}\n");
}

// And shaders/look.frag.
std::string fragment_plumbing(const Material& material) {
  return for_each_number("in vec4 passed$;\n", material.varyings)
      .append("Varyings receive() {\nVaryings varyings;\n")
      .append(for_each_number("varyings.v$ = passed$;\n", material.varyings))
      .append("return varyings;\n}\n");
}

}  // namespace

Variant::Variant(const Material& material, const Scene& scene)
    : has_atmosphere(scene.fog_far > scene.fog_near || scene.fog_density > 0 || scene.tone_mapping > 0),
      reads_depth((scene.depth_texture != 0 || material.melts()) &&
                  std::ranges::any_of(material.textures, is_scene_depth)) {}

std::shared_ptr<ShaderProgram> link_material(Programs& programs, const Material& material, Variant variant) {
  using namespace shaders;
  const MaterialSource source = source_of(material, Language::glsl, variant.reads_depth);
  std::string vertex = (variant.has_atmosphere ? "#define ATMOSPHERE\n" : "") + source.declarations;
  std::string fragment = vertex;
  vertex.append(source.vertex).append(vertex_plumbing(material)).append(look_vert);
  if (variant.has_atmosphere) fragment.append(color_glsl).append(tones_frag).append(atmosphere_frag);
  fragment.append(source.surface).append(fragment_plumbing(material)).append(look_frag);
  return programs.link({Program::look, vertex, fragment, 0, material.textures.size()});
}

MaterialCache::Entry::Entry(Programs& programs, const Material& material, Variant variant)
    : key(material.key), variant(variant), program(link_material(programs, material, variant)) {
  if (material.mesh.empty()) return;
  glGenBuffers(1, &mesh);
  glBindBuffer(GL_ARRAY_BUFFER, mesh);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(material.mesh.size() * sizeof(MeshVertex)),
               material.mesh.data(), GL_STATIC_DRAW);
}

MaterialCache::Entry::~Entry() {
  if (mesh != 0) glDeleteBuffers(1, &mesh);
}

MaterialCache::Entry& MaterialCache::find(Programs& programs, const Material& material, const Scene& scene) {
  const std::pair wanted{material.key, Variant(material, scene)};
  const auto key_of = [](const std::unique_ptr<Entry>& entry) {
    return std::pair{entry->key, entry->variant};
  };
  const std::size_t place = std::ranges::lower_bound(entries_, wanted, {}, key_of) - entries_.begin();
  if (place == entries_.size() || key_of(entries_[place]) != wanted) {
    entries_.push_back(std::make_unique<Entry>(programs, material, wanted.second));
    std::rotate(&entries_[place], &entries_.back(), entries_.end());
  }
  entries_[place]->idle_frames = 0;
  return *entries_[place];
}

void MaterialCache::end_frame() {
  entries_.erase_if([](const std::unique_ptr<Entry>& entry) { return ++entry->idle_frames > frames_kept; });
}

}  // namespace sparkfield::render
