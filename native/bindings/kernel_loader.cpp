// Compiles the programs' loops, and puts them in the function table, so that C++ calls them with no
// JavaScript between.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "program/kernel.hpp"

// clang-format off
// Not `addFunction`, whose first call makes a JavaScript function of every entry in the table.
EM_JS_DEPS(kernel_loader, "$wasmTable,$freeTableIndexes");

// A browser may refuse: Chrome before 114 does for a module above 4 KB on the main thread.
EM_JS(int, add_kernel, (const std::uint8_t* bytes, std::size_t length), {
  try {
    const module = new WebAssembly.Module(HEAPU8.slice(bytes, bytes + length));
    const kernel = new WebAssembly.Instance(module, { 'env': { 'memory': wasmMemory } }).exports['run'];
    const index = freeTableIndexes.pop() ?? wasmTable.grow(1);
    wasmTable.set(index, kernel);
    return index;
  } catch {
    return 0;
  }
});

EM_JS(void, remove_kernel, (int index), {
  wasmTable.set(index, null);
  freeTableIndexes.push(index);
});
// clang-format on

namespace sparkfield::bindings {

EMSCRIPTEN_BINDINGS(kernel_loader) {
#if defined(__wasm_simd128__)
  program::set_kernel_loader({
      .load =
          [](std::span<const std::uint8_t> module) {
            return reinterpret_cast<program::KernelFunction>(add_kernel(module.data(), module.size()));
          },
      .unload = [](program::KernelFunction function) { remove_kernel(reinterpret_cast<int>(function)); },
  });
#endif
}

}  // namespace sparkfield::bindings
