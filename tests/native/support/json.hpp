// Lets native tests read the same effect files as the package. It trusts its input.
#pragma once

#include <string_view>

#include "effect/effect.hpp"

namespace sparkfield {

struct Json {
  enum class Type { missing, number, text, list, object };

  static Json parse(std::string_view source);

  explicit operator bool() const { return type != Type::missing; }
  // Both give a missing value where there is none.
  const Json& operator[](std::string_view key) const;
  const Json& at(std::size_t index) const;
  // Every number in it, in order. A "#rrggbb" or "#rrggbbaa" colour is four.
  std::vector<float> floats() const;

  Type type = Type::missing;
  double number = 0;  // A flag is 0 or 1.
  std::string text{};
  std::string key{};  // In the object that holds it.
  std::vector<Json> items{};
};

// Fields that the file lacks keep the defaults of the C++ descriptions.
Effect read_effect(const Json& file);

}  // namespace sparkfield
