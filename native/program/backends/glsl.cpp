#include "program/backends/glsl.hpp"

namespace sparkfield::program {
namespace {

// `$k` is operand k as a number, `#k` as bits, `?k` as a truth, `%k` in the result's type; `@` is the
// detail. GLSL leaves `min` and `max` undefined for NaN, so they are spelt out.
constexpr std::pair<Op, const char*> spellings[] = {
    {Op::copy, "%0"},
    {Op::sqrt, "sqrt($0)"},
    {Op::abs, "abs($0)"},
    {Op::floor, "floor($0)"},
    {Op::round, "roundEven($0)"},
    {Op::negate, "!?0"},
    {Op::to_number, "float(int(#0))"},
    {Op::shift_left, "#0 << @"},
    {Op::shift_right, "#0 >> @"},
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
};

const char* glsl_type(Type type) {
  return type == Type::number ? "float" : type == Type::bits ? "uint" : "bool";
}

struct Expression {
  std::string text;
  Type type = Type::bits;

  // The same 32 bits as another type.
  std::string as(Type wanted) const {
    if (wanted == type) return text;
    if (type == Type::number) return Expression{"floatBitsToUint(" + text + ")"}.as(wanted);
    if (type == Type::truth) return Expression{"(" + text + " ? ~0u : 0u)"}.as(wanted);
    return wanted == Type::number ? "uintBitsToFloat(" + text + ")" : "bool(" + text + ")";
  }
};

class FunctionWriter {
 public:
  FunctionWriter(const Code& code, const GlslSignature& signature)
      : code_(code), signature_(signature), name_(signature.name), registers_(code.registers) {
    for (Register r = 0; r < code.loop_uniforms; ++r) {
      registers_[r].text = name_ + "_uniforms[" + std::to_string(r / 4) + "]." + "xyzw"[r % 4];
    }
  }

  std::string write() {
    std::string text = "void " + name_ + "(";
    for (Slot slot = 0; slot < static_cast<Slot>(signature_.parameters.size()); ++slot) {
      text.append(slot == 0 ? "" : ", ").append(slot < signature_.first_output ? "" : "out ");
      text.append(glsl_type(signature_.parameters[slot])).append(" ").append(parameter(slot).text);
    }
    text += ") {\n";
    for (std::size_t number = 0; number < code_.loop.size(); ++number) write(code_.loop[number], number);
    return text.append(declarations_).append(body_).append("}\n");
  }

 private:
  Expression parameter(Slot slot) const { return {"p" + std::to_string(slot), signature_.parameters[slot]}; }

  std::string spell(const Instruction& instruction) const {
    const char* spelling = "";
    for (const auto& [op, known] : spellings) {
      if (op == instruction.op) spelling = known;
    }
    std::string text;
    for (const char* c = spelling; *c != 0; ++c) {
      const std::size_t mark = std::string_view("$#?%").find(*c);
      if (*c == '@') {
        text += std::to_string(instruction.detail);
      } else if (mark == std::string_view::npos || c[1] == ' ') {
        text += *c;
      } else {
        const Expression operand =
            *++c == 'z' ? Expression{"0u"} : registers_[instruction.operands[*c - '0']];
        text += operand.as(mark < 3 ? static_cast<Type>(mark) : instruction.type);
      }
    }
    return text;
  }

  void write(const Instruction& instruction, std::size_t number) {
    const auto& [op, type, result, operands, detail] = instruction;
    if (op == Op::load) {
      registers_[result] = parameter(code_.planes[detail]);
    } else if (is_output(op)) {
      const Expression target = parameter(code_.planes[detail]);
      body_.append(target.text).append(" = ").append(registers_[operands[0]].as(target.type)).append(";\n");
    } else if (op == Op::skip_unless) {
      body_.append("if (").append(registers_[operands[0]].as(Type::truth)).append(") {\n");
      ++depth_;
    } else if (op == Op::end_of_block) {
      body_ += "}\n";
      --depth_;
    } else {
      std::string value = spell(instruction);
      if (op == Op::lookup) {
        value =
            Expression{name_ + "_table_" + std::to_string(code_.planes[detail]) + "(" + value + ")"}.as(type);
      }
      // What a block works out is read after it, so it is declared before it.
      const std::string variable = "v" + std::to_string(number);
      (depth_ == 0 ? body_ : declarations_).append(glsl_type(type)).append(" ");
      if (depth_ != 0) declarations_.append(variable).append(" = ").append(glsl_type(type)).append("(0);\n");
      body_.append(variable).append(" = ").append(value).append(";\n");
      registers_[result] = {variable, type};
    }
  }

  const Code& code_;
  const GlslSignature& signature_;
  const std::string name_;
  List<Expression> registers_;
  std::string declarations_;
  std::string body_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string emit_glsl(const Code& code, const GlslSignature& signature) {
  return FunctionWriter(code, signature).write();
}

}  // namespace sparkfield::program
