// Runs one pass over records, with the numbers and the play table that it reads.
#pragma once

#include "runtime/gpu/device.hpp"
#include "webgl/programs.hpp"
#include "webgl/table_texture.hpp"

namespace sparkfield::render {

class FeedbackPass {
 public:
  FeedbackPass(Programs& programs, gpu::Pass& pass);
  FeedbackPass(const FeedbackPass&) = delete;
  FeedbackPass& operator=(const FeedbackPass&) = delete;
  ~FeedbackPass() { glDeleteTextures(1, &table_); }

  // Waits for the link.
  bool can_run() { return Programs::is_usable(*linked_); }
  // Writes the results for the spans one after another, from the start of `target`. Gives the bytes uploaded.
  std::size_t run(GLuint vertex_array, std::span<const gpu::Span> spans, PlayTable& plays, GLuint target);

  // Likewise for a birth pass, from `offset` bytes on. See gpu::Records for the last two.
  std::size_t run(GLuint vertex_array, GLuint target, std::size_t offset, std::size_t size,
                  std::size_t requests, FunctionRef<std::uint32_t(std::size_t)> prepare);

 private:
  std::size_t send_table(const PlayTable& plays);
  std::size_t send_other_tables(const PlayTable& plays);
  std::size_t send_numbers();
  // `draw` makes the draw calls.
  void capture(GLuint vertex_array, FunctionRef<void()> draw);

  Programs& programs_;
  gpu::Pass& pass_;
  std::shared_ptr<ShaderProgram> linked_;
  GLuint table_;
  List<TableTexture> other_tables_;
  List<float> texels_;  // As the texture holds them.
  List<std::uint32_t> numbers_;
};

}  // namespace sparkfield::render
