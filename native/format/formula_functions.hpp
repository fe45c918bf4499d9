// The functions that a formula can call, and its arithmetic operators.
#pragma once

#include <span>
#include <string_view>

#include "effect/term.hpp"

namespace sparkfield {

// The arguments of a call, all of one type once numbers are widened.
struct Arguments {
  std::span<const Term> terms;
  Term::Type type;
  Bits seed;
  std::size_t part = 0;

  // Of the argument, the part that is being worked out.
  Number operator[](std::size_t argument) const { return terms[argument][part]; }
  Number3 vector(std::size_t argument) const { return terms[argument].vector(); }
  Number dot(std::size_t a, std::size_t b) const;
};

struct Function {
  enum class Takes : std::uint8_t {
    any,         // Numbers, or vectors or colours of one type. The result has that type.
    any_to_one,  // Likewise, and the result is a number.
    vectors,     // Gives a vector.
    point,       // A number, a pair or a vector, and gives a number.
    parts,       // Numbers and vectors, taken apart into as many numbers as `least` to `most`.
  };

  std::string_view name;
  std::string_view parameters;  // For messages.
  Takes takes;
  std::uint8_t least;
  std::uint8_t most;
  Number (*part_of_result)(const Arguments& a);
  Term::Type made = Term::Type::number;  // By one that takes `parts`.
};

// Those that are no function of their arguments alone, and so are read by code of their own.
inline constexpr std::array<std::string_view, 5> special_functions{"random", "sample", "along", "sum",
                                                                   "mean"};

// Operators go by their marks.
std::span<const Function> formula_functions();
// Null if there is none.
const Function* find_function(std::string_view name);

}  // namespace sparkfield
