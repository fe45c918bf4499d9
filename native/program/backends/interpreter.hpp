// The back end that needs no compiler: one SIMD pass for each operation. It defines what each means.
#pragma once

#include "math/simd.hpp"
#include "program/code.hpp"

namespace sparkfield::program {

// One operation on the bits of plain values. Not for leaves, look-ups or outputs.
std::uint32_t evaluate(Op op, const std::array<std::uint32_t, 3>& operands, std::uint32_t detail);

// Runs `Code::once` or `Code::each_step`.
void interpret_uniforms(std::span<const Instruction> instructions, const float* inputs, Float4* uniforms);

// Runs the loop over `count` lanes, rounded up to whole vectors.
void interpret_loop(const Code& code, const Float4* uniforms, float* const* planes, std::size_t count);

}  // namespace sparkfield::program
