#include "program/backends/shader.hpp"

#include <bit>
#include <cmath>

namespace sparkfield::program {
namespace {

// A value that is used once is written where it is used, since drivers compile that much sooner than a
// variable. WebGL refuses an expression that nests too deep, so it is only while its text is short.
constexpr std::size_t longest_inlined = 160;

class StatementWriter {
 public:
  StatementWriter(const Code& code, const Dialect& dialect, const Surroundings& around)
      : code_(code), dialect_(dialect), around_(around), registers_(code.registers), uses_(code.loop.size()) {
    for (Register r = 0; r < code.loop_uniforms; ++r) registers_[r] = around.uniform(r);
    count_uses();
  }

  std::string write() {
    for (std::size_t number = 0; number < code_.loop.size(); ++number) write(code_.loop[number], number);
    return declarations_.append(body_);
  }

 private:
  struct Uses {
    std::size_t block = 0;  // The instruction that opens the block that it is worked out in, plus 1.
    std::size_t count = 0;
    bool leaves_block = false;
  };

  void count_uses() {
    List<std::size_t> writer(code_.registers);
    List<std::size_t> blocks{0};
    for (std::size_t number = 0; number < code_.loop.size(); ++number) {
      const Instruction& instruction = code_.loop[number];
      const bool is_spelt_twice = around_.orders_nan && is_ordering(instruction.op);
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k) {
        if (instruction.operands[k] < code_.uniforms) continue;
        Uses& uses = uses_[writer[instruction.operands[k]]];
        uses.count += is_spelt_twice ? 2 : 1;
        uses.leaves_block |= std::find(blocks.begin(), blocks.end(), uses.block) == blocks.end();
      }
      uses_[number].block = blocks.back();
      if (has_result(instruction.op)) writer[instruction.result] = number;
      if (instruction.op == Op::skip_unless) blocks.push_back(number + 1);
      if (instruction.op == Op::end_of_block) blocks.pop_back();
    }
  }

  static bool is_ordering(Op op) { return op == Op::min || op == Op::max; }

  std::string literal_of(std::uint32_t bits, Type type) const {
    if (type == Type::truth) return bits != 0 ? "true" : "false";
    if (type != Type::number) return fill_in(dialect_.bits, {std::to_string(bits)});
    const auto number = std::bit_cast<float>(bits);
    if (!std::isfinite(number)) return fill_in(dialect_.bits_to_number, {literal_of(bits, Type::bits)});
    return fill_in(number < 0 ? "($)" : "$", {fill_in(dialect_.number, {decimal(number)})});
  }

  // The same 32 bits as another type.
  std::string as(Type wanted, const Expression& given) const {
    if (given.literal) return literal_of(*given.literal, wanted);
    if (wanted == given.type) return given.text;
    if (given.type == Type::bits)
      return fill_in(wanted == Type::number ? dialect_.bits_to_number : dialect_.bits_to_truth, {given.text});
    const char* const to_bits = given.type == Type::number ? dialect_.number_to_bits : dialect_.truth_to_bits;
    return as(wanted, {fill_in(to_bits, {given.text})});
  }

  const char* spelling_of(Op op) const {
    if (is_ordering(op) && !around_.orders_nan) return op == Op::min ? "min($0, $1)" : "max($0, $1)";
    for (const auto& [known, spelling] : dialect_.operations) {
      if (known == op) return spelling;
    }
    return "";
  }

  std::string spell(const Instruction& instruction) const {
    static const Expression zero{.literal = 0};
    std::string text;
    for (const char* c = spelling_of(instruction.op); *c != 0; ++c) {
      const std::size_t mark = std::string_view("$#?%^").find(*c);
      if (*c == '@') {
        text += std::to_string(instruction.detail);
      } else if (mark == std::string_view::npos || c[1] == ' ') {
        text += *c;
      } else {
        const Expression& operand = *++c == 'z' ? zero : registers_[instruction.operands[*c - '0']];
        text += as(mark < 3 ? static_cast<Type>(mark) : mark == 3 ? instruction.type : operand.type, operand);
      }
    }
    if (instruction.op != Op::lookup) return text;
    return as(instruction.type, around_.entry(code_.planes[instruction.detail], text));
  }

  void write_value(const Instruction& instruction, std::size_t number) {
    const std::string value = spell(instruction);
    const Uses& uses = uses_[number];
    const bool is_inlined = !uses.leaves_block && uses.count == 1 && value.size() <= longest_inlined;
    const Expression& result = registers_[instruction.result] = {
        is_inlined ? fill_in("($)", {value}) : "v" + std::to_string(variables_++), instruction.type};
    const char* const type = dialect_.types[static_cast<std::size_t>(instruction.type)];
    if (uses.leaves_block) {
      declarations_ += fill_in(dialect_.variable, {type, result.text, fill_in("$(0)", {type})});
      body_ += fill_in("$ = $;\n", {result.text, value});
    } else if (!is_inlined) {
      body_ += fill_in(dialect_.constant, {type, result.text, value});
    }
  }

  void write(const Instruction& instruction, std::size_t number) {
    const auto& [op, type, result, operands, detail] = instruction;
    if (op == Op::constant) {
      registers_[result] = {.literal = detail};
    } else if (op == Op::load) {
      registers_[result] = around_.slot(code_.planes[detail]);
    } else if (is_output(op)) {
      const Expression target = around_.slot(code_.planes[detail]);
      body_ += fill_in("$ = $;\n", {target.text, as(target.type, registers_[operands[0]])});
    } else if (op == Op::skip_unless) {
      body_ += fill_in("if ($) {\n", {as(Type::truth, registers_[operands[0]])});
    } else if (op == Op::end_of_block) {
      body_ += "}\n";
    } else {
      write_value(instruction, number);
    }
  }

  const Code& code_;
  const Dialect& dialect_;
  const Surroundings& around_;
  List<Expression> registers_;
  List<Uses> uses_;  // By instruction.
  std::size_t variables_ = 0;
  std::string declarations_;
  std::string body_;
};

}  // namespace

// By hand, because `snprintf` is large. Nine digits tell any two floats apart.
std::string decimal(float number) {
  if (number == 0) return "0e0";
  if (number < 0) return "-" + decimal(-number);
  double unit = 1;
  int exponent = 0;
  for (; number >= 10 * unit; ++exponent) unit *= 10;
  for (; number < unit; --exponent) unit /= 10;
  for (;; --exponent, unit /= 10) {
    const double digits = std::floor(number / unit + 0.5);
    if (digits >= 1e8 || static_cast<float>(digits * unit) == number)
      return fill_in("$e$", {std::to_string(static_cast<std::uint32_t>(digits)), std::to_string(exponent)});
  }
}

std::string fill_in(const char* pattern, std::initializer_list<std::string_view> texts) {
  std::string text;
  for (const std::string_view* next = texts.begin(); *pattern != 0; ++pattern) {
    if (*pattern == '$') {
      text += *next++;
    } else if (*pattern == '`') {
      ++next;
    } else {
      text += *pattern;
    }
  }
  return text;
}

std::string write_statements(const Code& code, const Dialect& dialect, const Surroundings& around) {
  return StatementWriter(code, dialect, around).write();
}

}  // namespace sparkfield::program
