#include "webgl/feedback/feedback_device.hpp"

#include "base/memory.hpp"

namespace sparkfield::render {
namespace {

// More than this goes up in pieces, so that a burst of millions takes little of the engine's memory.
constexpr std::size_t most_staged_bytes = 2U << 20U;
// For three records past the end.
constexpr std::size_t spare_bytes = 1024;

}  // namespace

void copy_between(GLuint from, std::size_t from_offset, GLuint to, std::size_t to_offset, std::size_t size) {
  if (size == 0) return;
  glBindBuffer(GL_COPY_READ_BUFFER, from);
  glBindBuffer(GL_COPY_WRITE_BUFFER, to);
  glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(from_offset),
                      static_cast<GLintptr>(to_offset), static_cast<GLsizeiptr>(size));
  // Transform feedback cannot write a buffer that is still bound here.
  glBindBuffer(GL_COPY_READ_BUFFER, 0);
  glBindBuffer(GL_COPY_WRITE_BUFFER, 0);
}

gpu::Records* FeedbackDevice::open(gpu::Passes& passes) {
  if (!flush()) return nullptr;
  auto list = std::make_unique<RecordBuffers>(*this, programs_, passes);
  return list->can_run() ? lists_.emplace_back(std::move(list)).get() : nullptr;
}

void FeedbackDevice::close(gpu::Records* records) {
  flush();
  lists_.erase_if([&](const std::unique_ptr<RecordBuffers>& list) { return list.get() == records; });
}

void FeedbackDevice::finish() {
  if (!deliveries_.empty()) flush();
  if (std::exchange(has_entered_, false)) host_->leave();
}

float* FeedbackDevice::stage(GLuint buffer, std::size_t offset, std::size_t size) {
  const std::size_t floats = (staged_bytes_ + size + spare_bytes) / sizeof(float);
  if (floats > staged_.size()) {
    flush();
    const std::size_t least = (size + spare_bytes) / sizeof(float);
    const std::size_t most = most_staged_bytes / sizeof(float);
    if (!reserve_blank(staged_, std::max(least, std::min(floats, most)), most)) return nullptr;
  }
  if (deliveries_.empty() || deliveries_.back().buffer != buffer) deliveries_.push_back({buffer, offset, 0});
  deliveries_.back().size += size;
  return &staged_[std::exchange(staged_bytes_, staged_bytes_ + size) / sizeof(float)];
}

// Writing straight into a buffer that the GPU is still stepping would wait for it. A copy takes its turn.
bool FeedbackDevice::flush() {
  if (!std::exchange(has_entered_, true)) is_lost_ = !host_->enter();
  if (!deliveries_.empty() && !is_lost_) {
    staging_buffer_.upload(GL_ARRAY_BUFFER, std::as_bytes(std::span(staged_)).first(staged_bytes_));
    uploaded_bytes += staged_bytes_;
    std::size_t from = 0;
    for (const auto [buffer, offset, size] : deliveries_)
      copy_between(staging_buffer_.current(), std::exchange(from, from + size), buffer, offset, size);
  }
  deliveries_.clear();
  staged_bytes_ = 0;
  return !is_lost_;
}

double FeedbackDevice::bytes() const {
  double total = 0;
  for (const std::unique_ptr<RecordBuffers>& list : lists_) total += list->bytes();
  return total;
}

}  // namespace sparkfield::render
