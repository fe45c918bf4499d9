// Small helpers for names, paths and messages. None follows the locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sparkfield {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_continuation(char c) { return (c & 0xc0) == 0x80; }  // Of a character in UTF-8.
inline char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c; }
// Any character outside ASCII counts as one.
inline bool is_letter(char c) {
  return (lower_case(c) >= 'a' && lower_case(c) <= 'z') || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::string in_quotes(std::string_view text);
// Extends a path as JavaScript would write it: particles.star.emit[0], particles["big star"].
std::string path_to(const std::string& parent, std::string_view key);
std::string path_to(const std::string& parent, std::size_t index);
// Names the random draws of the field at a path.
std::uint32_t salt_of(std::string_view path);

// Finds the word that a name is most likely a slip for.
class Suggestion {
 public:
  explicit Suggestion(std::string_view name);
  void consider(std::string_view word);

  std::string_view best;  // Empty while no word is near enough.

 private:
  std::string_view name_;
  std::size_t least_;
};

}  // namespace sparkfield
