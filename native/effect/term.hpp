#pragma once

#include "program/number3.hpp"

namespace sparkfield {

using program::Bits;
using program::Number;
using program::Number3;
using program::Truth;

// Red, green, blue and straight alpha, in sRGB.
using Color = std::array<Number, 4>;

// A symbolic value of any of the types that a formula has.
struct Term {
  // But for a truth, each stands for how many numbers it has.
  enum class Type : std::uint8_t { truth, number, pair, vector, color };

  Term() = default;
  Term(Number n) : parts{n} {}                                          // NOLINT(google-explicit-constructor)
  Term(const Number3& v) : type(Type::vector), parts{v.x, v.y, v.z} {}  // NOLINT(google-explicit-constructor)
  Term(const Color& c) : type(Type::color), parts(c) {}                 // NOLINT(google-explicit-constructor)
  Term(Truth t) : type(Type::truth), parts{t.as_number()} {}            // NOLINT(google-explicit-constructor)

  std::size_t size() const { return type == Type::truth ? 1 : static_cast<std::size_t>(type); }
  // A number stands in every part.
  Number operator[](std::size_t part) const { return parts[type == Type::number ? 0 : part]; }
  Number3 vector() const { return {(*this)[0], (*this)[1], (*this)[2]}; }
  Truth truth() const { return Truth(parts[0]); }

  Type type = Type::number;
  std::array<Number, 4> parts{};
};

}  // namespace sparkfield
