// The uniform blocks of several draw calls. They go up together before the first, because rewriting a
// buffer between calls makes a driver wait for the last one, or copy the buffer.
#pragma once

#include <cstdint>

#include "base/list.hpp"
#include "webgl/buffer_ring.hpp"

namespace sparkfield::render {

// The last one that every WebGL2 context has. three.js hands its own out from 0 upward.
// web/src/hosts/common/state-guard.ts has the same number.
inline constexpr GLuint uniform_binding = 23;

class UniformBlocks {
 public:
  struct Slot {
    std::size_t offset;
    std::size_t size;
  };

  // `Block` mirrors a std140 block of a shader, with no padding of the compiler's. `tail` follows it.
  template <class Block>
  Slot add(const Block& block, std::span<const std::uint32_t> tail = {}) {
    return add(&block, sizeof(Block), std::as_bytes(tail));
  }

  // Sends what was added since the last call, unless the GPU already holds just that.
  void upload();

  void bind(Slot slot) const;

 private:
  Slot add(const void* block, std::size_t size, std::span<const std::byte> tail);

  List<std::byte> bytes_;
  std::size_t added_ = 0;
  std::size_t on_gpu_ = 0;  // How many of the first bytes the current buffer holds as they are here.
  BufferRing buffers_{GL_DYNAMIC_DRAW};
};

}  // namespace sparkfield::render
