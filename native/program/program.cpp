#include "program/program.hpp"

#include "math/words.hpp"
#include "program/backends/interpreter.hpp"

namespace sparkfield::program {

Program::Program(const Extract& extract)
    : code_(schedule(extract)),
      uniforms_(code_.uniforms + 1),
      addresses_(code_.planes.size() + (code_.has_sums() ? 2 : 0)) {
  interpret_uniforms(code_.once, nullptr, uniforms_.data());
  for (const Instruction& instruction : code_.each_step) {
    (instruction.op == Op::input ? inputs_ : derived_).push_back(instruction);
  }
  for (const Instruction& instruction : code_.loop) {
    if (instruction.op == Op::store) stored_.push_back(instruction.detail);
  }
  overrun_ = List<Float4>(stored_.size());
}

bool Program::prepare(const float* inputs) {
  std::uint32_t changed = is_prepared_ ? 0 : 1;
  const std::span uniforms = uniforms_;
  for (const Instruction& input : inputs_) {
    const std::uint32_t value = words(inputs)[input.detail];
    changed |= value ^ as_words(uniforms[input.result]).raw[0];
    uniforms[input.result] = as_floats(value);
  }
  if (changed != 0) interpret_uniforms(derived_, nullptr, uniforms.data());
  is_prepared_ = true;
  return changed != 0;
}

void Program::run(std::uint32_t count, bool has_neighbours) {
  if (!kernel_) kernel_.emplace(code_);
  float* const* const addresses = addresses_.data();
  const std::span stored(stored_.data(), has_neighbours && count % 4 != 0 ? stored_.size() : 0);
  Float4* saved = overrun_.data();
  for (const std::uint32_t plane : stored) *saved++ = sparkfield::load(addresses[plane] + count);
  if (const KernelFunction function = kernel_->function()) {
    function(uniforms_.data(), addresses, count);
  } else {
    interpret_loop(code_, uniforms_.data(), addresses, count);
  }
  saved = overrun_.data();
  for (const std::uint32_t plane : stored) store(addresses[plane] + count, *saved++);
}

}  // namespace sparkfield::program
