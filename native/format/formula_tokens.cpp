#include "format/formula_tokens.hpp"

#include <algorithm>

#include "format/text.hpp"

namespace sparkfield {

Token read_token(std::string_view formula, std::size_t from) {
  const std::size_t start = std::min(formula.size(), formula.find_first_not_of(" \t\r\n", from));
  std::size_t end = start;
  const auto at = [&](std::size_t ahead = 0) {
    return end + ahead < formula.size() ? formula[end + ahead] : '\0';
  };
  const auto token = [&](Token::Type type) { return Token{type, formula.substr(start, end - start)}; };
  const auto skip_digits = [&] {
    while (is_digit(at())) ++end;
  };
  if (start == formula.size()) return token(Token::Type::end);

  if (is_digit(at()) || (at() == '.' && is_digit(at(1)))) {
    skip_digits();
    if (at() == '.') ++end;
    skip_digits();
    const std::size_t sign = at(1) == '+' || at(1) == '-' ? 1 : 0;
    if (lower_case(at()) == 'e' && is_digit(at(1 + sign))) end += 1 + sign;
    skip_digits();
    return token(Token::Type::number);
  }
  if (is_letter(at())) {
    while (is_letter(at()) || is_digit(at())) ++end;
    return token(Token::Type::name);
  }
  const std::size_t closing = at() == '"' || at() == '\'' ? formula.find(at(), start + 1) : formula.npos;
  if (closing != formula.npos) {
    end = closing + 1;
    return token(Token::Type::quoted);
  }
  for (const std::string_view mark :
       {"===", "!==", "**", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/="}) {
    if (formula.substr(start).starts_with(mark))
      return {Token::Type::mark, formula.substr(start, mark.size())};
  }
  ++end;
  return token(Token::Type::mark);
}

// By hand, because `strtod` follows the locale.
double read_number(std::string_view digits) {
  const std::size_t exponent_at = std::min(digits.size(), digits.find_first_of("eE"));
  double value = 0;
  int exponent = 0;
  bool is_fraction = false;
  for (const char c : digits.substr(0, exponent_at)) {
    const bool counts = is_digit(c) && value < 1e17;
    if (counts) value = value * 10 + (c - '0');
    if (is_digit(c)) exponent += (counts ? 0 : 1) - (is_fraction ? 1 : 0);
    is_fraction = is_fraction || c == '.';
  }
  int written = 0;
  for (const char c : digits.substr(exponent_at))
    written = is_digit(c) ? std::min(9999, written * 10 + c - '0') : 0;
  exponent += digits.find('-') == digits.npos ? written : -written;
  double power = 1;
  for (int left = std::min(200, exponent < 0 ? -exponent : exponent); left != 0; --left) power *= 10;
  return exponent < 0 ? value / power : value * power;
}

std::uint32_t column_of(std::string_view formula, const Token& token) {
  std::uint32_t column = 1;
  for (const char* c = formula.data(); c != token.text.data(); ++c) column += is_continuation(*c) ? 0 : 1;
  return column;
}

}  // namespace sparkfield
