#include "render/uniform_blocks.hpp"

#include <cstring>

namespace sparkfield::render {
namespace {

// The most that GL may ask of a block's offset.
constexpr std::size_t block_alignment = 256;

}  // namespace

UniformBlocks::Slot UniformBlocks::add(const void* block, std::size_t size) {
  const Slot slot{added_.size(), (size + block_alignment - 1) / block_alignment * block_alignment};
  added_.resize(slot.offset + slot.size);
  std::memcpy(&added_[slot.offset], block, size);
  return slot;
}

void UniformBlocks::upload() {
  if (!added_.empty() && added_ != uploaded_) {
    buffers_.upload(GL_UNIFORM_BUFFER, added_);
    uploaded_.swap(added_);
  }
  added_.clear();
}

void UniformBlocks::bind(Slot slot) const {
  glBindBufferRange(GL_UNIFORM_BUFFER, uniform_binding, buffers_.current(),
                    static_cast<GLintptr>(slot.offset), static_cast<GLsizeiptr>(slot.size));
}

}  // namespace sparkfield::render
