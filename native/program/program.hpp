// Some outputs of a graph, ready to run.
#pragma once

#include <optional>

#include "program/kernel.hpp"

namespace sparkfield::program {

class Program {
 public:
  explicit Program(const Extract& extract);

  const Code& code() const { return code_; }
  // Where each of `code().planes` is. The caller fills this in before a run.
  float** addresses() { return addresses_.data(); }

  // Works out what is hoisted, unless the inputs that it reads are as they were. Says whether it did.
  bool prepare(const float* inputs);
  std::span<const Float4> uniforms() const { return uniforms_; }
  // After `prepare`, what an output of code that does not vary would store.
  float uniform_output(std::size_t output) const { return uniforms_[code_.loop[output].operands[0]].first(); }

  // Runs over `count` lanes, at least 1. The loop has no tail, so it reads up to three lanes further,
  // and writes that many flags and records too. What it stores over neighbours, it puts back.
  void run(std::uint32_t count, bool has_neighbours = true);

 private:
  Code code_;
  std::optional<Kernel> kernel_;  // From the first run on.
  List<Float4> uniforms_;
  List<float*> addresses_;
  List<Instruction> inputs_, derived_;  // The two parts of `Code::each_step`.
  List<std::uint32_t> stored_;          // Places in `addresses_`.
  List<Float4> overrun_;                // By entry of `stored_`.
  bool is_prepared_ = false;
};

}  // namespace sparkfield::program
