#include "webgl/uniform_blocks.hpp"

#include <cstring>

namespace sparkfield::render {
namespace {

// The most that GL may ask of a block's offset.
constexpr std::size_t block_alignment = 256;

}  // namespace

UniformBlocks::Slot UniformBlocks::add(const void* block, std::size_t size, std::span<const std::byte> tail) {
  const Slot slot{added_, (size + tail.size() + block_alignment - 1) / block_alignment * block_alignment};
  added_ += slot.size;
  if (bytes_.size() < added_) bytes_.resize(added_);
  const auto write = [&](std::size_t offset, const void* part, std::size_t length) {
    if (length == 0 || (on_gpu_ >= added_ && std::memcmp(&bytes_[offset], part, length) == 0)) return;
    std::memcpy(&bytes_[offset], part, length);
    on_gpu_ = 0;
  };
  write(slot.offset, block, size);
  write(slot.offset + size, tail.data(), tail.size());
  return slot;
}

void UniformBlocks::upload() {
  if (on_gpu_ < added_) {
    buffers_.upload(GL_UNIFORM_BUFFER, std::span(bytes_).first(added_));
    on_gpu_ = added_;
  }
  added_ = 0;
}

void UniformBlocks::bind(Slot slot) const {
  glBindBufferRange(GL_UNIFORM_BUFFER, uniform_binding, buffers_.current(),
                    static_cast<GLintptr>(slot.offset), static_cast<GLsizeiptr>(slot.size));
}

}  // namespace sparkfield::render
