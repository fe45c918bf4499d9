#include "program/backends/glsl.hpp"

#include "program/backends/shader.hpp"

namespace sparkfield::program {
namespace {

// GLSL leaves `min` and `max` undefined for NaN, so they are spelt out.
constexpr std::pair<Op, const char*> glsl_operations[] = {
    {Op::copy, "%0"},
    {Op::sqrt, "sqrt($0)"},
    {Op::abs, "abs($0)"},
    {Op::floor, "floor($0)"},
    {Op::round, "roundEven($0)"},
    {Op::negate, "!?0"},
    {Op::to_number, "float(int(#0))"},
    {Op::shift_left, "#0 << @u"},
    {Op::shift_right, "#0 >> @u"},
    {Op::sin, "sin($0)"},
    {Op::cos, "cos($0)"},
    {Op::exp2, "exp2($0)"},
    {Op::log2, "log2($0)"},
    {Op::slope_x, "dFdx($0)"},
    {Op::slope_y, "dFdy($0)"},
    {Op::channel, "^0[@]"},
    {Op::texel, "texture(texture@, ^0)"},
    {Op::screen_texel, "screen@(^0)"},
    {Op::pair, "vec2($0, $1)"},
    {Op::texel_at_level, "textureLod(texture@, ^0, $1)"},
    {Op::add, "$0 + $1"},
    {Op::subtract, "$0 - $1"},
    {Op::multiply, "$0 * $1"},
    {Op::divide, "$0 / $1"},
    {Op::min, "$1 < $0 ? $1 : $0"},
    {Op::max, "$0 < $1 ? $1 : $0"},
    {Op::less, "$0 < $1"},
    {Op::at_most, "$0 <= $1"},
    {Op::equal, "$0 == $1"},
    {Op::both, "?0 && ?1"},
    {Op::either, "?0 || ?1"},
    {Op::where, "?0 ? %1 : %z"},
    {Op::to_bits, "uint(int(roundEven($0)))"},
    {Op::add_bits, "#0 + #1"},
    {Op::subtract_bits, "#0 - #1"},
    {Op::multiply_bits, "#0 * #1"},
    {Op::and_bits, "#0 & #1"},
    {Op::or_bits, "#0 | #1"},
    {Op::xor_bits, "#0 ^ #1"},
    {Op::lookup, "min(#0, #1)"},
    {Op::select, "?0 ? %1 : %2"},
    {Op::rarely, "?0 ? %1 : %2"},
    {Op::texel_with_slopes, "textureGrad(texture@, ^0, ^1, ^2)"},
};

}  // namespace

constexpr Dialect glsl{
    .operations = glsl_operations,
    .types = {"float", "uint", "bool", "vec2", "vec4"},
    .number = "$f",
    .bits = "$u",
    .number_to_bits = "floatBitsToUint($)",
    .bits_to_number = "uintBitsToFloat($)",
    .truth_to_bits = "($ ? ~0u : 0u)",
    .bits_to_truth = "bool($)",
    .constant = "$ $ = $;\n",
    .variable = "$ $ = $;\n",
};

std::string emit_glsl(const Code& code, const GlslSignature& signature) {
  const auto parameter = [&](Slot slot) {
    return Expression{"p" + std::to_string(slot), signature.parameters[slot]};
  };
  const auto uniform = [&](Register r) {
    return Expression{
        fill_in("$_uniforms[$][$]", {signature.name, std::to_string(r / 4), std::to_string(r % 4)})};
  };
  const auto entry = [&](Slot table, const std::string& index) {
    return Expression{fill_in("$_table_$($)", {signature.name, std::to_string(table), index})};
  };
  std::string parameters;
  for (Slot slot = 0; slot < static_cast<Slot>(signature.parameters.size()); ++slot) {
    parameters += fill_in(
        "$$$ $", {slot == 0 ? "" : ", ", slot < signature.first_output ? "" : "out ",
                  glsl.types[static_cast<std::size_t>(signature.parameters[slot])], parameter(slot).text});
  }
  return fill_in("void $($) {\n$}\n", {signature.name, parameters,
                                       write_statements(code, glsl, {uniform, parameter, entry, true})});
}

}  // namespace sparkfield::program
