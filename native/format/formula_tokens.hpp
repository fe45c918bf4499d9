// The words and marks of a formula.
#pragma once

#include <cstdint>
#include <string_view>

namespace sparkfield {

struct Token {
  enum class Type : std::uint8_t { end, number, name, quoted, mark };
  Type type = Type::end;
  std::string_view text;  // A part of the formula. A quoted name has its quotes.
};

// The token that begins at or after `from`. A character that has no use is a mark.
Token read_token(std::string_view formula, std::size_t from);
// The value of a number token.
double read_number(std::string_view digits);
// Counted in characters, from 1.
std::uint32_t column_of(std::string_view formula, const Token& token);

}  // namespace sparkfield
