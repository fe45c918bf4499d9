#include "webgl/feedback/feedback_pass.hpp"

#include "webgl/feedback/feedback_shader.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {

FeedbackPass::FeedbackPass(Programs& programs, gpu::Pass& pass)
    : programs_(programs),
      pass_(pass),
      linked_(link_pass(programs, pass)),
      table_(create_texture(GL_RGBA8, 1, 1, nullptr)),
      numbers_((pass.program.code().loop_uniforms / 4 + 1) * std::size_t{4}) {
  // Floats cannot be filtered, and a texture that asks for it reads as black.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

std::size_t FeedbackPass::send_table(const PlayTable& plays) {
  bind_texture(Unit::first, table_);
  const std::size_t used = plays.slot_count() * pass_.fields.size();
  if (used == 0) return 0;
  const std::size_t width = std::min(table_width, std::bit_ceil(used));
  const std::size_t height = (used + width - 1) / width;
  const bool is_resized = texels_.size() != width * height;
  if (is_resized) texels_ = List<float>(width * height);

  bool has_changed = is_resized;
  float* texel = texels_.data();
  for (std::size_t slot = 0; slot < plays.slot_count(); ++slot) {
    for (const std::size_t field : pass_.fields) {
      const float value = plays.get(field, slot);
      has_changed |= std::exchange(*texel++, value) != value;
    }
  }
  if (!has_changed) return 0;
  const auto [columns, rows] = std::array{static_cast<GLsizei>(width), static_cast<GLsizei>(height)};
  if (is_resized) glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, columns, rows, 0, GL_RED, GL_FLOAT, nullptr);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, columns, rows, GL_RED, GL_FLOAT, texels_.data());
  return texels_.size() * sizeof(float);
}

std::size_t FeedbackPass::send_other_tables(const PlayTable& plays) {
  std::size_t uploaded = 0;
  other_tables_.resize(pass_.other_tables.size());
  for (std::size_t k = 0; k < other_tables_.size(); ++k) {
    const Bitmap* const image = pass_.other_tables[k].get();
    uploaded += other_tables_[k].send(nth_unit(k + 1), image != nullptr ? image->view() : plays.lists.view());
  }
  return uploaded;
}

std::size_t FeedbackPass::send_numbers() {
  for (std::size_t r = 0; r < pass_.program.code().loop_uniforms; ++r)
    numbers_[r] = as_words(pass_.program.uniforms()[r]).raw[0];
  glUniform4uiv(linked_->numbers, static_cast<GLsizei>(numbers_.size() / 4), numbers_.data());
  return numbers_.size() * sizeof(std::uint32_t);
}

void FeedbackPass::capture(GLuint vertex_array, FunctionRef<void()> draw) {
  programs_.use(*linked_);
  // WebGL refuses to write a buffer that is bound anywhere else, and to read one that is bound here.
  glBindVertexArray(vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, 0);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  draw();
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
  glBindVertexArray(0);
}

std::size_t FeedbackPass::run(GLuint vertex_array, std::span<const gpu::Span> spans, PlayTable& plays,
                              GLuint target) {
  std::size_t uploaded = send_table(plays);
  uploaded += send_other_tables(plays);
  pass_.program.prepare(plays.inputs());
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, target);
  capture(vertex_array, [&] {
    uploaded += send_numbers();
    for (const auto [first, count] : spans)
      glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(count));
  });
  return uploaded;
}

std::size_t FeedbackPass::run(GLuint vertex_array, GLuint target, std::size_t offset, std::size_t size,
                              std::size_t requests, FunctionRef<std::uint32_t(std::size_t)> prepare) {
  std::size_t uploaded = 0;
  glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, target, static_cast<GLintptr>(offset),
                    static_cast<GLsizeiptr>(size));
  capture(vertex_array, [&] {
    for (std::size_t k = 0; k < requests; ++k) {
      const auto count = static_cast<GLsizei>(prepare(k));
      uploaded += send_numbers();
      glDrawArrays(GL_POINTS, 0, count);
    }
  });
  return uploaded;
}

}  // namespace sparkfield::render
