#include "webgl/material_cache.hpp"

#include "compiled/material_source.hpp"
#include "shaders.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

bool reads_scene_depth(const Material& material, const View& view) {
  return view.depth_texture != 0 &&
         std::ranges::count(material.textures, MaterialTexture::Source::scene_depth,
                            &MaterialTexture::source) != 0;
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

std::shared_ptr<ShaderProgram> link_material(Programs& programs, const Material& material, const View& view) {
  using namespace shaders;
  const MaterialSource source = source_of(material, reads_scene_depth(material, view));
  std::string vertex =
      (material.form == Material::Form::screen ? "#define SCREEN\n" : "") + source.declarations;
  std::string fragment = vertex;
  vertex.append(source.vertex).append(vertex_plumbing(material)).append(look_vert);
  fragment.append(source.surface).append(fragment_plumbing(material)).append(look_frag);
  return programs.link({Program::look, vertex, fragment, 0, material.textures.size()});
}

MaterialCache::Entry::Entry(Programs& programs, const Material& material, const View& view)
    : key(material.key),
      reads_depth(reads_scene_depth(material, view)),
      program(link_material(programs, material, view)) {
  if (material.mesh.empty()) return;
  glGenBuffers(1, &mesh);
  glBindBuffer(GL_ARRAY_BUFFER, mesh);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(material.mesh.size() * sizeof(MeshVertex)),
               material.mesh.data(), GL_STATIC_DRAW);
}

MaterialCache::Entry::~Entry() {
  if (mesh != 0) glDeleteBuffers(1, &mesh);
}

MaterialCache::Entry& MaterialCache::find(Programs& programs, const Material& material, const View& view) {
  const std::pair wanted{material.key, reads_scene_depth(material, view)};
  const auto key_of = [](const std::unique_ptr<Entry>& entry) {
    return std::pair{entry->key, entry->reads_depth};
  };
  const std::size_t place = std::ranges::lower_bound(entries_, wanted, {}, key_of) - entries_.begin();
  if (place == entries_.size() || key_of(entries_[place]) != wanted) {
    entries_.push_back(std::make_unique<Entry>(programs, material, view));
    std::rotate(&entries_[place], &entries_.back(), entries_.end());
  }
  entries_[place]->idle_frames = 0;
  return *entries_[place];
}

void MaterialCache::end_frame() {
  entries_.erase_if([](const std::unique_ptr<Entry>& entry) { return ++entry->idle_frames > frames_kept; });
}

}  // namespace sparkfield::render
