#include "program/backends/shader.hpp"

namespace sparkfield::program {
namespace {

constexpr std::pair<Op, const char*> wgsl_operations[] = {
    {Op::copy, "%0"},
    {Op::sqrt, "sqrt($0)"},
    {Op::abs, "abs($0)"},
    {Op::floor, "floor($0)"},
    {Op::round, "round($0)"},
    {Op::negate, "!?0"},
    {Op::to_number, "f32(i32(#0))"},
    {Op::shift_left, "#0 << @u"},
    {Op::shift_right, "#0 >> @u"},
    {Op::sin, "sin($0)"},
    {Op::cos, "cos($0)"},
    {Op::exp2, "exp2($0)"},
    {Op::log2, "log2($0)"},
    {Op::slope_x, "dpdx($0)"},
    {Op::slope_y, "dpdy($0)"},
    {Op::channel, "^0[@]"},
    {Op::texel, "textureSample(texture@, sampler@, ^0)"},
    {Op::screen_texel, "screen@(^0)"},
    {Op::pair, "vec2f($0, $1)"},
    {Op::texel_at_level, "textureSampleLevel(texture@, sampler@, ^0, $1)"},
    {Op::add, "$0 + $1"},
    {Op::subtract, "$0 - $1"},
    {Op::multiply, "$0 * $1"},
    {Op::divide, "$0 / $1"},
    {Op::min, "select($0, $1, ($1 < $0))"},
    {Op::max, "select($0, $1, ($0 < $1))"},
    {Op::less, "$0 < $1"},
    {Op::at_most, "$0 <= $1"},
    {Op::equal, "$0 == $1"},
    // The doubled signs would be branches, of which a few hundred hold up a compiler for minutes.
    {Op::both, "?0 & ?1"},
    {Op::either, "?0 | ?1"},
    {Op::where, "select(%z, %1, ?0)"},
    {Op::to_bits, "u32(i32(round($0)))"},
    {Op::add_bits, "#0 + #1"},
    {Op::subtract_bits, "#0 - #1"},
    {Op::multiply_bits, "#0 * #1"},
    {Op::and_bits, "#0 & #1"},
    {Op::or_bits, "#0 | #1"},
    {Op::xor_bits, "#0 ^ #1"},
    {Op::lookup, "min(#0, #1)"},
    {Op::select, "select(%2, %1, ?0)"},
    {Op::rarely, "select(%2, %1, ?0)"},
    {Op::texel_with_slopes, "textureSampleGrad(texture@, sampler@, ^0, ^1, ^2)"},
};

}  // namespace

constexpr Dialect wgsl{
    .operations = wgsl_operations,
    .types = {"f32", "u32", "bool", "vec2f", "vec4f"},
    .number = "$f",
    .bits = "$u",
    .number_to_bits = "bitcast<u32>($)",
    .bits_to_number = "bitcast<f32>($)",
    .truth_to_bits = "select(0u, ~0u, $)",
    .bits_to_truth = "bool($)",
    .constant = "let `$ = $;\n",
    .variable = "var `$ = $;\n",
};

}  // namespace sparkfield::program
