// The records of one kind in GL buffers. A step reads one and writes the other, and packing fills a third.
#pragma once

#include "webgl/feedback/feedback_pass.hpp"

namespace sparkfield::render {

class FeedbackDevice;

class RecordBuffers final : public gpu::Records {
 public:
  RecordBuffers(FeedbackDevice& device, Programs& programs, gpu::Passes& passes);
  RecordBuffers(const RecordBuffers&) = delete;
  RecordBuffers& operator=(const RecordBuffers&) = delete;
  ~RecordBuffers() override;

  bool can_run() { return step_.can_run() && pack_.can_run(); }
  GLuint instances() const { return buffers_[packed]; }
  std::size_t bytes() const { return capacity_ * (2 * record_bytes_ + instance_bytes_); }

  bool reserve(std::uint32_t more) override;
  float* append(std::uint32_t count) override;
  bool append(Records& other) override;
  bool append(std::size_t birth, std::uint32_t count, std::size_t requests,
              FunctionRef<std::uint32_t(std::size_t)> prepare) override;
  void step(std::span<const gpu::Span> spans, PlayTable& plays) override;
  void pack(std::span<const gpu::Span> spans, PlayTable& plays) override;
  bool read(gpu::Span span, float* out) override;

 private:
  static constexpr std::size_t packed = 2;

  bool resize(std::uint32_t capacity);
  bool allocate(std::size_t buffer, std::uint32_t capacity);

  FeedbackDevice& device_;
  FeedbackPass step_, pack_;
  List<std::unique_ptr<FeedbackPass>> births_;
  const std::size_t record_bytes_, instance_bytes_;
  std::array<GLuint, 3> buffers_{};
  std::array<GLuint, 3> vertex_arrays_{};  // For the first two buffers, and an empty one for births.
  std::size_t current_ = 0;
  std::uint32_t size_ = 0, capacity_ = 0;
  std::uint32_t most_;  // Lowered when the device runs out.
};

}  // namespace sparkfield::render
