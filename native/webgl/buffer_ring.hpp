// GL buffers that take turns, for data that is replaced in every frame.
#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <span>

namespace sparkfield::render {

class BufferRing {
 public:
  explicit BufferRing(GLenum usage) : usage_(usage) { glGenBuffers(length, buffers_.data()); }
  BufferRing(const BufferRing&) = delete;
  BufferRing& operator=(const BufferRing&) = delete;
  ~BufferRing() { glDeleteBuffers(length, buffers_.data()); }

  // Fills the next buffer, and leaves it bound to `target`.
  void upload(GLenum target, std::span<const std::byte> data) {
    current_ = (current_ + 1) % length;
    glBindBuffer(target, current());
    std::size_t& capacity = capacities_[current_];
    if (data.size() > capacity || data.size() < capacity / 8) {
      capacity = data.size() + data.size() / 2;
      glBufferData(target, static_cast<GLsizeiptr>(capacity), nullptr, usage_);
    }
    glBufferSubData(target, 0, static_cast<GLsizeiptr>(data.size()), data.data());
  }

  [[nodiscard]] GLuint current() const { return buffers_[current_]; }

 private:
  // Writing to a buffer that the GPU still reads would wait for it. It runs up to two frames behind.
  static constexpr std::size_t length = 3;

  GLenum usage_;
  std::array<GLuint, length> buffers_{};
  std::array<std::size_t, length> capacities_{};
  std::size_t current_ = 0;
};

}  // namespace sparkfield::render
