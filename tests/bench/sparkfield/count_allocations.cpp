// Linked into the scalar build alone, which never ships. It tells the benchmark of every allocation.
// `new` and the standard containers end up in these functions too.
#include <emscripten/em_js.h>
#include <emscripten/heap.h>

#include <cerrno>
#include <cstddef>

// clang-format off
EM_JS(void, report_allocation, (), { globalThis["onSparkfieldAllocation"]?.(); })
// clang-format on

extern "C" {

void* malloc(std::size_t size) {
  report_allocation();
  return emscripten_builtin_malloc(size);
}

void* calloc(std::size_t count, std::size_t size) {
  report_allocation();
  return emscripten_builtin_calloc(count, size);
}

void* realloc(void* memory, std::size_t size) {
  report_allocation();
  return emscripten_builtin_realloc(memory, size);
}

void* aligned_alloc(std::size_t alignment, std::size_t size) {
  report_allocation();
  return emscripten_builtin_memalign(alignment, size);
}

int posix_memalign(void** memory, std::size_t alignment, std::size_t size) {
  *memory = aligned_alloc(alignment, size);
  return *memory != nullptr ? 0 : ENOMEM;
}
}
