#include "webgl/draw_runner.hpp"

#include <bit>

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
  const Material& material = *part.material;
  const MaterialCache::Entry& entry = materials_.find(programs_, material, view.scene);
  const Image* const image = material.image ? images_.find(*material.image) : nullptr;
  if (material.image && image == nullptr) return {};
  if (entry.styling == Styling::with_depth)
    bind_texture(Unit::second, static_cast<GLuint>(view.scene.depth_texture));

  uniforms_ = material.uniforms;
  const std::size_t given = image != nullptr ? image->frames.size() : 0;
  for (std::size_t k = 0; k < Image::frame_size * material.pictures && entry.styling != Styling::plain; ++k)
    uniforms_.push_back(std::bit_cast<std::uint32_t>(k < given ? image->frames[k] : 1.0F));
  const auto add_block = [&](bool is_light_pass) {
    return blocks_.add(scene_block(part, image, view, encoding, is_light_pass), uniforms_);
  };

  Prepared prepared{&entry, image != nullptr ? image->texture : 0, add_block(false)};
  // A mixture's alpha says how much it covers, so its light must make itself seen in a second pass.
  if (material.blend == Blend::mixed && encoding.shows_page) prepared.light_pass = add_block(true);
  return prepared;
}

std::uint32_t DrawRunner::issue(const DrawCall& draw, const DrawPart& part, const Prepared& prepared) {
  const Material& material = *part.material;
  programs_.use(*prepared.entry->program);
  // Whatever was left on the picture's unit might be the target, which GL refuses even if it is never read.
  bind_texture(Unit::first, prepared.texture);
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

std::uint32_t DrawRunner::run(const DrawList& list, const View& view, Encoding encoding) {
  prepared_.clear();
  for (const DrawPart& part : list.parts) prepared_.push_back(prepare(part, view, encoding));
  blocks_.upload();
  buffers_.upload(list.instances);

  glEnable(GL_BLEND);
  std::uint32_t calls = 0;
  for (const DrawCall& draw : list.draws) {
    if (prepared_[draw.part].entry != nullptr)
      calls += issue(draw, list.parts[draw.part], prepared_[draw.part]);
  }
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  materials_.end_frame();
  return calls;
}

}  // namespace sparkfield::render
