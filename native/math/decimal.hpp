#pragma once

#include <cstddef>
#include <string>

namespace sparkfield {

// As `std::to_string`, whose tables and unrolled cases weigh ten times as much.
inline std::string decimal(std::size_t number) {
  std::string digits = number < 10 ? std::string() : decimal(number / 10);
  digits += static_cast<char>('0' + number % 10);
  return digits;
}

}  // namespace sparkfield
