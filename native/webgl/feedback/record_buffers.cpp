#include "webgl/feedback/record_buffers.hpp"

#include "webgl/feedback/feedback_device.hpp"

// WebGL2 has it, and OpenGL ES does not.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data);

namespace sparkfield::render {
namespace {

// Chromium refuses a larger buffer.
constexpr std::size_t most_bytes = (1U << 30U) - 1;
constexpr std::uint32_t least_capacity = 1024;
// Asking whether memory ran out waits for the GPU, so it is done only for a buffer of this size.
constexpr std::size_t bytes_worth_checking = 16U << 20U;

}  // namespace

RecordBuffers::RecordBuffers(FeedbackDevice& device, Programs& programs, gpu::Passes& passes)
    : device_(device),
      step_(programs, passes.step),
      pack_(programs, passes.pack),
      record_bytes_(passes.step.words_in * sizeof(float)),
      instance_bytes_(passes.pack.words_out * sizeof(float)),
      most_(most_bytes / std::max(record_bytes_, instance_bytes_)) {
  for (const auto& birth : passes.births)
    births_.push_back(std::make_unique<FeedbackPass>(programs, birth->pass));
  glGenBuffers(3, buffers_.data());
  glGenVertexArrays(3, vertex_arrays_.data());
  const auto words = static_cast<GLint>(passes.step.words_in);
  for (std::size_t k = 0; k < packed; ++k) {
    glBindVertexArray(vertex_arrays_[k]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[k]);
    for (GLint word = 0; word < words; word += 4) {
      glEnableVertexAttribArray(word / 4);
      glVertexAttribIPointer(word / 4, std::min(4, words - word), GL_UNSIGNED_INT, 4 * words,
                             as_offset(word * sizeof(float)));
    }
  }
  glBindVertexArray(0);
}

RecordBuffers::~RecordBuffers() {
  glDeleteVertexArrays(3, vertex_arrays_.data());
  glDeleteBuffers(3, buffers_.data());
}

bool RecordBuffers::allocate(std::size_t buffer, std::uint32_t capacity) {
  // A host copies the instances to a texture, in whole vectors.
  const std::size_t bytes =
      buffer == packed ? (capacity * instance_bytes_ + 15) / 16 * 16 : capacity * record_bytes_;
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[buffer]);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_COPY);
  bool has_memory = true;
  for (GLenum error = 0; bytes >= bytes_worth_checking && (error = glGetError()) != GL_NO_ERROR;)
    has_memory = has_memory && error != GL_OUT_OF_MEMORY;
  return has_memory;
}

// The records stay whole in one buffer at every moment, so a refusal loses none.
bool RecordBuffers::resize(std::uint32_t capacity) {
  if (!device_.flush()) return false;
  bool fits = allocate(1 - current_, capacity);
  if (fits) {
    copy_between(buffers_[current_], 0, buffers_[1 - current_], 0, size_ * record_bytes_);
    current_ = 1 - current_;
    fits = allocate(1 - current_, capacity) && allocate(packed, capacity);
  }
  if (fits) {
    capacity_ = capacity;
  } else {
    most_ = std::max(capacity_, capacity / 2);
    allocate(1 - current_, capacity_);
    allocate(packed, capacity_);
  }
  return fits;
}

bool RecordBuffers::reserve(std::uint32_t more) {
  const std::uint32_t wanted = size_ + more;
  if (wanted <= capacity_) return true;
  return wanted <= most_ && resize(std::min(most_, least_capacity + wanted + wanted / 3));
}

float* RecordBuffers::append(std::uint32_t count) {
  if (!reserve(count)) return nullptr;
  float* const place = device_.stage(buffers_[current_], size_ * record_bytes_, count * record_bytes_);
  if (place != nullptr) size_ += count;
  return place;
}

bool RecordBuffers::append(Records& other) {
  const auto& later = static_cast<RecordBuffers&>(other);
  if (!reserve(later.size_) || !device_.flush()) return false;
  copy_between(later.buffers_[later.current_], 0, buffers_[current_], size_ * record_bytes_,
               later.size_ * record_bytes_);
  size_ += later.size_;
  return true;
}

bool RecordBuffers::append(std::size_t birth, std::uint32_t count, std::size_t requests,
                           FunctionRef<std::uint32_t(std::size_t)> prepare) {
  if (!reserve(count) || !device_.flush() || !births_[birth]->can_run()) return false;
  device_.uploaded_bytes +=
      births_[birth]->run(vertex_arrays_.back(), buffers_[current_], size_ * record_bytes_,
                          count * record_bytes_, requests, prepare);
  size_ += count;
  return true;
}

void RecordBuffers::step(std::span<const gpu::Span> spans, PlayTable& plays) {
  size_ = count_of(spans);
  if (!device_.flush()) return;
  device_.uploaded_bytes += step_.run(vertex_arrays_[current_], spans, plays, buffers_[1 - current_]);
  current_ = 1 - current_;
  if (capacity_ > 4 * (least_capacity + size_)) resize(least_capacity + 2 * size_);
}

void RecordBuffers::pack(std::span<const gpu::Span> spans, PlayTable& plays) {
  if (device_.flush())
    device_.uploaded_bytes += pack_.run(vertex_arrays_[current_], spans, plays, instances());
}

bool RecordBuffers::read(gpu::Span span, float* out) {
  if (!device_.flush()) return false;
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[current_]);
  glGetBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(span.first * record_bytes_),
                     static_cast<GLsizeiptr>(span.count * record_bytes_), out);
  return true;
}

}  // namespace sparkfield::render
