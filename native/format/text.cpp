#include "format/text.hpp"

#include <algorithm>

#include "base/list.hpp"
#include "math/random.hpp"

namespace sparkfield {
namespace {

// Insertions, deletions, replacements and swaps of neighbours. Letter case costs nothing.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const std::size_t width = b.size() + 1;
  List<std::uint32_t> table((a.size() + 1) * width);
  const auto same = [&](std::size_t i, std::size_t j) {
    return lower_case(a[i - 1]) == lower_case(b[j - 1]);
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::uint32_t* const cell = &table[i * width + j];
      *cell = static_cast<std::uint32_t>(i + j);
      if (i == 0 || j == 0) continue;
      *cell = std::min(std::min(cell[-1], *(cell - width)) + 1, *(cell - width - 1) + (same(i, j) ? 0 : 1));
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        *cell = std::min(*cell, *(cell - 2 * width - 2) + 1);
    }
  }
  return table.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view name)
    : name_(name.substr(0, 80)), least_(name.size() > 3 ? 3 : 1 + name.size() / 3) {}

void Suggestion::consider(std::string_view word) {
  const bool is_shortened = name_.size() > 2 && word.starts_with(name_);
  const std::size_t steps = std::min(edit_distance(name_, word), is_shortened ? 1 : least_);
  if (steps >= least_) return;
  best = word;
  least_ = steps;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = 0;
  for (std::size_t characters = 0; length < text.size(); ++length) {
    if (!is_continuation(text[length]) && ++characters > 70) break;
  }
  std::string quoted = "\"";
  for (const char c : text.substr(0, length)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += (c & 0xe0) == 0 ? '?' : c;
  }
  return quoted + (length < text.size() ? "...\"" : "\"");
}

std::string path_to(const std::string& parent, std::string_view key) {
  bool is_plain = !key.empty() && is_letter(key[0]);
  for (const char c : key) is_plain = is_plain && (is_letter(c) || is_digit(c) || c == '-');
  return is_plain ? parent + "." + std::string(key) : parent + "[" + in_quotes(key) + "]";
}

std::string path_to(const std::string& parent, std::size_t index) {
  return parent + "[" + std::to_string(index) + "]";
}

std::uint32_t salt_of(std::string_view path) {
  std::uint32_t salt = 0;
  for (const char c : path) salt = scramble(salt + static_cast<std::uint8_t>(c));
  return salt;
}

}  // namespace sparkfield
