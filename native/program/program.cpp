#include "program/program.hpp"

#include "math/words.hpp"
#include "program/interpreter.hpp"

namespace sparkfield::program {

Program::Program(const Extract& extract)
    : code_(schedule(extract)), uniforms_(code_.uniforms + 1), addresses_(code_.planes.size()) {
  interpret_uniforms(code_.once, nullptr, uniforms_.data());
  for (const Instruction& instruction : code_.each_step) {
    if (instruction.op == Op::input) inputs_.push_back(instruction);
  }
  for (const Instruction& instruction : code_.loop) {
    if (instruction.op == Op::store) stored_.push_back(instruction.detail);
  }
  overrun_ = List<Float4>(stored_.size());
}

void Program::prepare(const float* inputs) {
  std::uint32_t changed = is_prepared_ ? 0 : 1;
  for (const Instruction& input : inputs_) {
    changed |= words(inputs)[input.detail] ^ as_words(uniforms_[input.result]).raw[0];
  }
  if (changed != 0) interpret_uniforms(code_.each_step, inputs, uniforms_.data());
  is_prepared_ = true;
}

void Program::run(std::uint32_t count) {
  if (!kernel_) kernel_.emplace(code_);
  const std::size_t overrun = count % 4 == 0 ? 0 : stored_.size();
  for (std::size_t k = 0; k < overrun; ++k) overrun_[k] = sparkfield::load(addresses_[stored_[k]] + count);
  if (const KernelFunction function = kernel_->function()) {
    function(uniforms_.data(), addresses_.data(), count);
  } else {
    interpret_loop(code_, uniforms_.data(), addresses_.data(), count);
  }
  for (std::size_t k = 0; k < overrun; ++k) store(addresses_[stored_[k]] + count, overrun_[k]);
}

}  // namespace sparkfield::program
