// The back end for shaders, and for any other language that a Dialect spells. Its results agree with the
// interpreter's as closely as that language's arithmetic allows.
#pragma once

#include <optional>
#include <string>

#include "base/function_ref.hpp"
#include "program/code.hpp"

namespace sparkfield::program {

struct Dialect {
  // `$k` is operand k as a number, `#k` as bits, `?k` as a truth, `%k` in the result's type and `^k` as it
  // is. Operand z is 0, and `@` is the detail.
  std::span<const std::pair<Op, const char*>> operations;
  std::array<const char*, 5> types;
  // In the rest, each `$` stands for the next of some texts. These two are literals.
  const char *number, *bits;
  // These four keep the same 32 bits.
  const char *number_to_bits, *bits_to_number, *truth_to_bits, *bits_to_truth;
  // Of a type, a name and a value.
  const char *constant, *variable;
};

extern const Dialect glsl, wgsl;

// Puts the next of the texts in place of each `$` of the pattern. A backtick skips one.
std::string fill_in(const char* pattern, std::initializer_list<std::string_view> texts);

// The fewest digits that read back as the same float, with an exponent. It must be finite.
std::string decimal(float number);

struct Expression {
  std::string text;
  Type type = Type::bits;
  std::optional<std::uint32_t> literal{};  // In place of the text.
};

// What a function calls the things around it.
struct Surroundings {
  FunctionRef<Expression(Register)> uniform;
  FunctionRef<Expression(Slot)> slot;
  FunctionRef<Expression(Slot table, const std::string& index)> entry;
  // Whether `min` and `max` must treat NaN as the CPU does, which takes a comparison.
  bool orders_nan;
};

// The statements that run the loop for one lane. The code writes only stores and flags.
std::string write_statements(const Code& code, const Dialect& dialect, const Surroundings& around);

}  // namespace sparkfield::program
