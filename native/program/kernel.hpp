// Compiled loops, shared by all the programs of one structure, and freed with the last of them.
#pragma once

#include "math/simd.hpp"
#include "program/code.hpp"

namespace sparkfield::program {

using KernelFunction = void (*)(const Float4* uniforms, float* const* planes, std::uint32_t count);

// How a host turns what `emit_wasm` gives into a function. Without one, all is interpreted.
struct KernelLoader {
  KernelFunction (*load)(std::span<const std::uint8_t> module) = nullptr;  // Null if it is refused.
  void (*unload)(KernelFunction function) = nullptr;
};

void set_kernel_loader(const KernelLoader& loader);

class Kernel {
 public:
  // Each is a module with pages of its own. Programs past this many structures are interpreted.
  static constexpr std::size_t most = 1024;
  // Longer loops would hold up a frame to compile.
  static constexpr std::size_t most_instructions = 30000;

  explicit Kernel(const Code& code);
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;
  ~Kernel();

  // Null where the loop must be interpreted.
  KernelFunction function() const { return function_; }

 private:
  KernelFunction function_ = nullptr;
  std::size_t entry_ = most;
};

}  // namespace sparkfield::program
