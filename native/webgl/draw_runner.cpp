#include "webgl/draw_runner.hpp"

#include <bit>

#include "compiled/material_source.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {
namespace {

using Role = Material::Role;

void set_blending(Blend blend) {
  const auto factor = [&](std::size_t k) { return static_cast<GLenum>(factors_of(blend)[k]); };
  glBlendFuncSeparate(factor(0), factor(1), factor(2), factor(3));
}

}  // namespace

DrawRunner::Prepared DrawRunner::prepare(const DrawPart& part, const View& view, Encoding encoding,
                                         Passes passes) {
  using enum MaterialTexture::Source;
  const Material& material = *part.material;
  Role role = material.role;
  if (role == Role::shift && passes.distortion == nullptr) return {};
  if (material.melts() && passes.surfaces == nullptr) {
    if (role != Role::body) return {};
    role = Role::paint;
  }

  MaterialCache::Entry& entry = materials_.find(programs_, material, view);
  Prepared prepared{.entry = &entry, .role = role};
  uniforms_ = material.numbers;
  uniforms_.resize(4 * vectors_for(material.numbers.size()));
  const std::size_t end = uniforms_.size() + 4 * vectors_for(material.sheets_size());
  for (std::size_t unit = 0; unit < material.textures.size(); ++unit) {
    const MaterialTexture& texture = material.textures[unit];
    GLuint& name = prepared.textures[unit];
    if (texture.is_of_screen()) {
      name = texture.source == scene_depth ? view.depth_texture : 0;
    } else if (texture.source == lists) {
      entry.lists.send(Unit::first, part.lists);
      name = entry.lists.name();
    } else {
      const Image* const image =
          texture.bitmap ? bitmaps_.find(texture.bitmap) : images_.find(texture.number);
      if (image == nullptr) return {};
      name = image->texture;
      for (std::size_t k = 0; k < texture.sheet_size(); ++k)
        uniforms_.push_back(k < image->sheet.size() ? std::bit_cast<std::uint32_t>(image->sheet[k]) : 0);
    }
  }
  uniforms_.resize(end);

  DrawBlock block = draw_block(part, view, encoding);
  prepared.uniforms = blocks_.add(block, uniforms_);
  if (role == Role::front) passes.surfaces->aim();
  if (!has_light_pass(material.blend) || !encoding.shows_page) return prepared;
  block.values[shader::Draw::is_light_pass] = 1;
  prepared.light_pass = blocks_.add(block, uniforms_);
  return prepared;
}

std::uint32_t DrawRunner::issue(const DrawCall& draw, const DrawPart& part, const Prepared& prepared,
                                Passes passes) {
  const Material& material = *part.material;
  programs_.use(*prepared.entry->program);
  for (std::size_t unit = 0; unit < material.textures.size(); ++unit) {
    const MaterialTexture::Source source = material.textures[unit].source;
    const bool is_of_surface = source > MaterialTexture::Source::scene_depth;
    bind_texture(nth_unit(unit), is_of_surface ? passes.surfaces->texture(source) : prepared.textures[unit]);
  }
  buffers_.point_at(draw, part.records, prepared.entry->mesh);
  const auto pass = [&](UniformBlocks::Slot uniforms, Blend blend) {
    blocks_.bind(uniforms);
    set_blending(blend);
    glDrawArraysInstanced(material.form == Material::Form::mesh ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0,
                          static_cast<GLsizei>(material.vertices), static_cast<GLsizei>(draw.instances));
  };
  if (material.writes_depth) glDepthMask(GL_TRUE);
  pass(prepared.uniforms, prepared.role == Role::body ? Blend::add : material.blend);
  if (prepared.light_pass) pass(*prepared.light_pass, light_pass_blend);
  if (material.writes_depth) glDepthMask(GL_FALSE);
  return prepared.light_pass ? 2 : 1;
}

// Distortions that follow each other bend the picture once.
std::uint32_t DrawRunner::turn(const Prepared& from, Role to, Passes passes) {
  if (from.role == to) return 0;
  if (from.role == Role::shift) passes.distortion->finish(programs_);
  if (to == Role::shift) passes.distortion->begin();
  if (to >= Role::front) passes.surfaces->begin(to);
  return from.role == Role::shift ? 1 : 0;
}

std::uint32_t DrawRunner::run(const DrawList& list, const View& view, Encoding encoding, Passes passes) {
  prepared_.clear();
  for (const DrawPart& part : list.parts) prepared_.push_back(prepare(part, view, encoding, passes));
  blocks_.upload();
  buffers_.upload(list.instances);

  glEnable(GL_BLEND);
  std::uint32_t calls = 0;
  const Prepared start{};
  const Prepared* last = &start;
  for (const DrawCall& draw : list.draws) {
    const Prepared& prepared = prepared_[draw.part];
    if (prepared.entry == nullptr) continue;
    calls += turn(*std::exchange(last, &prepared), prepared.role, passes);
    calls += issue(draw, list.parts[draw.part], prepared, passes);
  }
  calls += turn(*last, Role::paint, passes);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  materials_.end_frame();
  bitmaps_.end_frame();
  return calls;
}

}  // namespace sparkfield::render
