#include "webgl/material_cache.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

}  // namespace

Styling styling_of(const Material& material, const Scene& scene) {
  if (material.reads_scene_depth && scene.depth_texture != 0) return Styling::with_depth;
  if (scene.fog_far > scene.fog_near || scene.fog_density > 0 || scene.tone_mapping > 0)
    return Styling::with_fog;
  return material.is_styled ? Styling::styled : Styling::plain;
}

std::shared_ptr<ShaderProgram> link_material(Programs& programs, const Material& material, Styling styling) {
  // A sampler that is named at all must have a fit texture, so only a program that reads depth names
  // `second`.
  static constexpr std::array by_styling{"#define STYLED(code)\n",
                                         "#define STYLED(code) code\n#define SCENE_DEPTH first\nconst bool "
                                         "FOGGED = false, READS_DEPTH = false;\n",
                                         "#define STYLED(code) code\n#define SCENE_DEPTH first\nconst bool "
                                         "FOGGED = true, READS_DEPTH = false;\n",
                                         "#define STYLED(code) code\n#define SCENE_DEPTH second\nconst bool "
                                         "FOGGED = true, READS_DEPTH = true;\n"};
  static constexpr std::array by_form{Program::sprite, Program::ribbon, Program::mesh, Program::line};
  const std::string constants = by_styling[static_cast<std::size_t>(styling)] + material.constants;
  return programs.link({by_form[static_cast<std::size_t>(material.form)], constants,
                        material.vertex_functions, 0, styling != Styling::plain});
}

MaterialCache::Entry::Entry(Programs& programs, const Material& material, Styling styling)
    : key(material.key), styling(styling), program(link_material(programs, material, styling)) {
  if (material.mesh.empty()) return;
  glGenBuffers(1, &mesh);
  glBindBuffer(GL_ARRAY_BUFFER, mesh);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(material.mesh.size() * sizeof(MeshVertex)),
               material.mesh.data(), GL_STATIC_DRAW);
}

MaterialCache::Entry::~Entry() {
  if (mesh != 0) glDeleteBuffers(1, &mesh);
}

const MaterialCache::Entry& MaterialCache::find(Programs& programs, const Material& material,
                                                const Scene& scene) {
  const std::pair wanted{material.key, styling_of(material, scene)};
  const auto key_of = [](const std::unique_ptr<Entry>& entry) {
    return std::pair{entry->key, entry->styling};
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
