#include "program/backends/js.hpp"

namespace sparkfield::program {
namespace {

// `Math.round` takes halves up. Adding 1.5 * 2^52 takes them to the even side, and leaves the low bits.
// `min` is a branch, which a value that is right at its bound, as a full colour is, takes as those within do.
constexpr std::pair<Op, const char*> js_operations[] = {
    {Op::copy, "%0"},
    {Op::sqrt, "Math.sqrt($0)"},
    {Op::abs, "Math.abs($0)"},
    {Op::floor, "Math.floor($0)"},
    {Op::round, "$0 + 6755399441055744 - 6755399441055744"},
    {Op::negate, "!?0"},
    {Op::to_number, "#0 | 0"},
    {Op::shift_left, "#0 << @"},
    {Op::shift_right, "#0 >>> @"},
    {Op::add, "$0 + $1"},
    {Op::subtract, "$0 - $1"},
    {Op::multiply, "$0 * $1"},
    {Op::divide, "$0 / $1"},
    {Op::min, "$1 <= $0 ? $1 : $0"},
    {Op::max, "$0 < $1 ? $1 : $0"},
    {Op::less, "$0 < $1"},
    {Op::at_most, "$0 <= $1"},
    {Op::equal, "$0 == $1"},
    {Op::both, "?0 && ?1"},
    {Op::either, "?0 || ?1"},
    {Op::where, "?0 ? %1 : %z"},
    {Op::to_bits, "$0 + 6755399441055744 | 0"},
    {Op::add_bits, "#0 + #1 | 0"},
    {Op::subtract_bits, "#0 - #1 | 0"},
    {Op::multiply_bits, "Math.imul(#0, #1)"},
    {Op::and_bits, "#0 & #1"},
    {Op::or_bits, "#0 | #1"},
    {Op::xor_bits, "#0 ^ #1"},
    {Op::lookup, "Math.min(#0 >>> 0, #1 >>> 0)"},
    {Op::select, "?0 ? %1 : %2"},
    {Op::rarely, "?0 ? %1 : %2"},
};

constexpr Dialect js{
    .operations = js_operations,
    .types = {"", "", "", "", ""},
    .number = "$",
    .bits = "$",
    .number_to_bits = "s.bitsOf($)",
    .bits_to_number = "s.numberOf($)",
    .truth_to_bits = "($ ? -1 : 0)",
    .bits_to_truth = "!!$",
    .constant = "let `$ = $;\n",
    .variable = "let `$ = $;\n",
};

}  // namespace

JsStatements emit_js(const Code& code, FunctionRef<Expression(Slot)> slot,
                     FunctionRef<Expression(Slot, const std::string&)> entry) {
  // What is hoisted is written as a loop of its own, which stores the uniforms that the real one reads.
  constexpr Slot first_uniform = 0x8000;
  Code hoisted{.registers = code.uniforms, .loop = code.once, .planes = code.planes};
  List<Expression> uniforms(code.uniforms);
  for (const Instruction& constant : code.once) uniforms[constant.result].literal = constant.detail;
  for (const Instruction& instruction : code.each_step) {
    const Register r = instruction.result;
    hoisted.loop.push_back(instruction);
    if (r >= code.loop_uniforms) continue;
    uniforms[r] = {"u" + std::to_string(r), instruction.type};
    hoisted.loop.push_back(
        {Op::store, instruction.type, 0, {r}, static_cast<std::uint32_t>(hoisted.planes.size())});
    hoisted.planes.push_back(static_cast<Slot>(first_uniform + r));
  }
  const auto uniform = [&](Register r) { return uniforms[r]; };
  const auto slot_or_uniform = [&](Slot which) {
    if (which < first_uniform) return slot(which);
    return Expression{"let " + uniforms[which - first_uniform].text, uniforms[which - first_uniform].type};
  };

  List<Expression> planes;
  for (const Slot plane : code.planes) planes.push_back(slot(plane));
  std::string loads;
  for (const Instruction& instruction : code.loop) {
    if (instruction.op != Op::load) continue;
    std::string& text = planes[instruction.detail].text;
    const std::string copy = "p" + std::to_string(instruction.detail);
    loads += fill_in(js.constant, {"", copy, std::exchange(text, copy)});
  }
  const auto copy_of = [&](Slot which) {
    return planes[std::ranges::find(code.planes, which) - code.planes.begin()];
  };
  return {write_statements(hoisted, js, {uniform, slot_or_uniform, entry, true}),
          loads + write_statements(code, js, {uniform, copy_of, entry, true})};
}

}  // namespace sparkfield::program
