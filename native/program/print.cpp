#include "program/print.hpp"

#include <bit>
#include <cstdio>

namespace sparkfield::program {
namespace {

// In the order of Op.
constexpr std::array op_names{
    "constant",    "uniform",  "input",    "load",          "other",         "copy",
    "sqrt",        "floor",    "round",    "negate",        "to_number",     "shift_left",
    "shift_right", "sin",      "cos",      "exp2",          "log2",          "slope_x",
    "slope_y",     "channel",  "texel",    "screen_texel",  "pair",          "texel_at_level",
    "add",         "subtract", "multiply", "divide",        "min",           "max",
    "less",        "at_most",  "equal",    "both",          "either",        "where",
    "abs",         "to_bits",  "add_bits", "subtract_bits", "multiply_bits", "and_bits",
    "or_bits",     "xor_bits", "lookup",   "select",        "rarely",        "texel_with_slopes",
    "store",       "sum",      "flag",     "record3",       "record4",       "skip_unless",
    "end_of_block"};
static_assert(op_names.size() == static_cast<std::size_t>(Op::end_of_block) + 1);

std::string print_detail(const Code& code, const Instruction& instruction, const SlotNamer& name_of) {
  const auto& [op, type, result, operands, detail] = instruction;
  if (op == Op::shift_left || op == Op::shift_right) return " " + std::to_string(detail);
  if (op == Op::constant || op == Op::uniform) {
    std::array<char, 24> text{};
    if (type == Type::number) std::snprintf(text.data(), text.size(), " %g", std::bit_cast<float>(detail));
    if (type != Type::number) std::snprintf(text.data(), text.size(), " 0x%x", detail);
    return text.data();
  }
  if (op != Op::input && op != Op::load && op != Op::other && op != Op::lookup && !is_output(op)) return "";
  const Slot slot = op == Op::input ? detail : code.planes[detail];
  return " " + (name_of ? name_of(op, slot) : "#" + std::to_string(slot));
}

}  // namespace

std::string print(const Code& code, const SlotNamer& name_of) {
  const auto name = [&](Register r) {
    return r < code.uniforms ? "u" + std::to_string(r) : "r" + std::to_string(r - code.uniforms);
  };
  std::string text;
  for (const auto& [title, list] :
       {std::pair{"once:\n", &code.once}, {"each step:\n", &code.each_step}, {"loop:\n", &code.loop}}) {
    if (!list->empty()) text += title;
    for (const Instruction& instruction : *list) {
      text += has_result(instruction.op) ? "  " + name(instruction.result) + " = " : "  ";
      text += op_names[static_cast<std::size_t>(instruction.op)] + print_detail(code, instruction, name_of);
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k)
        text += " " + name(instruction.operands[k]);
      text += "\n";
    }
  }
  return text;
}

}  // namespace sparkfield::program
