#include "program/kernel.hpp"

#include "program/backends/wasm.hpp"

namespace sparkfield::program {
namespace {

struct Entry {
  List<std::uint8_t> module;  // It holds no uniform, so it is the structure.
  KernelFunction function = nullptr;
  std::size_t users = 0;
};

KernelLoader kernel_loader;

List<Entry>& entries() {
  static List<Entry> all;
  return all;
}

}  // namespace

void set_kernel_loader(const KernelLoader& loader) { kernel_loader = loader; }

Kernel::Kernel(const Code& code) {
  if (kernel_loader.load == nullptr || !code.varies() || code.loop.size() > most_instructions) return;
  List<std::uint8_t> module = emit_wasm(code);
  List<Entry>& all = entries();
  entry_ = all.size();
  for (std::size_t entry = 0; entry < all.size(); ++entry) {
    if (all[entry].users == 0) entry_ = entry;
    if (all[entry].module != module) continue;
    entry_ = entry;
    break;
  }
  if (entry_ == most) return;
  if (entry_ == all.size()) all.emplace_back();
  Entry& entry = all[entry_];
  if (entry.users++ == 0) {
    entry.function = kernel_loader.load(module);
    entry.module = std::move(module);
  }
  function_ = entry.function;
}

Kernel::~Kernel() {
  if (entry_ == most || --entries()[entry_].users != 0) return;
  if (function_ != nullptr) kernel_loader.unload(function_);
  entries()[entry_] = {};
}

}  // namespace sparkfield::program
