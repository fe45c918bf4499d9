#include "webgl/draw_runner.hpp"

#include "compiled/material_source.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {
namespace {

void set_blending(Blend blend) {
  if (blend == Blend::multiply)
    return glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  // For alpha, the source's colour is its alpha.
  glBlendFunc(GL_ONE, blend == Blend::add      ? GL_ONE
                      : blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR
                                               : GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

DrawRunner::Prepared DrawRunner::prepare(const DrawPart& part, const View& view, Encoding encoding) {
  using enum MaterialTexture::Source;
  const Material& material = *part.material;
  MaterialCache::Entry& entry = materials_.find(programs_, material, view.scene);
  Prepared prepared{&entry};
  uniforms_ = material.numbers;
  uniforms_.resize(4 * vectors_for(material.numbers.size()));
  const std::size_t end = uniforms_.size() + 4 * vectors_for(material.sheets_size());
  for (std::size_t unit = 0; unit < material.textures.size(); ++unit) {
    const MaterialTexture& texture = material.textures[unit];
    GLuint& name = prepared.textures[unit];
    if (texture.source == scene_depth) {
      name = static_cast<GLuint>(view.scene.depth_texture);
    } else if (texture.source == lists) {
      entry.lists.send(Unit::first, part.lists);
      name = entry.lists.name();
    } else {
      const Image* const image =
          texture.bitmap ? bitmaps_.find(texture.bitmap) : images_.find(texture.number);
      if (image == nullptr) return {};
      name = image->texture;
      append_sheet(uniforms_, *image, texture.pictures);
    }
  }
  uniforms_.resize(end);

  DrawBlock block = draw_block(part, view, encoding);
  prepared.uniforms = blocks_.add(block, uniforms_);
  // A mixture's alpha says how much it covers, so its light must make itself seen in a second pass.
  if (material.blend != Blend::mixed || !encoding.shows_page) return prepared;
  block.values[shader::Draw::is_light_pass] = 1;
  prepared.light_pass = blocks_.add(block, uniforms_);
  return prepared;
}

std::uint32_t DrawRunner::issue(const DrawCall& draw, const DrawPart& part, const Prepared& prepared) {
  const Material& material = *part.material;
  programs_.use(*prepared.entry->program);
  for (std::size_t unit = 0; unit < material.textures.size(); ++unit)
    bind_texture(nth_unit(unit), prepared.textures[unit]);
  buffers_.point_at(draw, part.records, prepared.entry->mesh);
  const auto pass = [&](UniformBlocks::Slot uniforms, Blend blend) {
    blocks_.bind(uniforms);
    set_blending(blend);
    glDrawArraysInstanced(material.form == Material::Form::mesh ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0,
                          static_cast<GLsizei>(material.vertices), static_cast<GLsizei>(draw.instances));
  };
  if (material.writes_depth) glDepthMask(GL_TRUE);
  pass(prepared.uniforms, material.blend);
  if (prepared.light_pass) pass(*prepared.light_pass, Blend::add);
  if (material.writes_depth) glDepthMask(GL_FALSE);
  return prepared.light_pass ? 2 : 1;
}

std::uint32_t DrawRunner::run(const DrawList& list, const View& view, Encoding encoding,
                              Distortion* distortion) {
  prepared_.clear();
  for (const DrawPart& part : list.parts)
    prepared_.push_back(part.material->distorts && distortion == nullptr ? Prepared()
                                                                         : prepare(part, view, encoding));
  blocks_.upload();
  buffers_.upload(list.instances);

  glEnable(GL_BLEND);
  std::uint32_t calls = 0;
  // Distortions that follow each other bend the picture once.
  bool is_distorting = false;
  const auto turn_to = [&](bool distorts) {
    if (std::exchange(is_distorting, distorts) == distorts) return;
    if (distorts) return distortion->begin();
    distortion->finish(programs_);
    ++calls;
  };
  for (const DrawCall& draw : list.draws) {
    if (prepared_[draw.part].entry == nullptr) continue;
    turn_to(list.parts[draw.part].material->distorts);
    calls += issue(draw, list.parts[draw.part], prepared_[draw.part]);
  }
  turn_to(false);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  materials_.end_frame();
  bitmaps_.end_frame();
  return calls;
}

}  // namespace sparkfield::render
