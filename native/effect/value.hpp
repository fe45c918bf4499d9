// A number or a colour in an effect: fixed, drawn per particle, changing over life, a parameter, or a
// formula.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "math/arrays.hpp"

namespace sparkfield {

enum class Ease : std::uint8_t { linear, in, out, in_out, step, smooth };
inline constexpr std::array ease_names{"linear", "in", "out", "inOut", "step", "smooth"};

struct Value {
  // No file has `listed`. It is a pick whose options a play can change: they are in a parameter that is a
  // list, which holds how many there are, and then the channels of each, within the field's bounds.
  enum class Form : std::uint8_t { constant, range, over_life, pick, param, listed, formula };

  Value(float number = 0);  // NOLINT(google-explicit-constructor): a number is a value.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  static Value color(Rgba rgba);
  static Value range(Value min, Value max);
  static Value over_life(std::vector<float> key_times, std::vector<Value> keys, Ease ease = Ease::linear);
  static Value pick(std::vector<Value> options);
  // `channel` chooses the entry of a vector parameter.
  static Value param(std::string name, std::uint8_t channel = 0);
  static Value formula(std::string text);
  Value times(Value other) const;

  bool is(float number) const { return form == Form::constant && factor.empty() && constant[0] == number; }

  Form form = Form::constant;
  Ease ease = Ease::linear;
  std::uint8_t channel = 0;
  Rgba constant;             // A number stands in all four channels.
  std::vector<Value> parts;  // The ends of a range, the keys of a curve or the options of a pick.
  std::vector<float> key_times;
  std::vector<Value> factor;  // At most one, by which the rest is multiplied.
  std::string name;           // Of a parameter, or the text of a formula.

  // Filled in by `check`.
  struct Binding {
    std::uint16_t param = 0;  // Its place among the numbers of all the parameters, or else the list's place.
    std::uint32_t salt = 0;   // Names its random draws.
    float min = 0;
    float max = 0;
    std::string path{};  // Of a formula, for its mistakes.
  } bound;
};

using Vector = std::array<Value, 3>;

// One formula for a whole vector. As with a parameter, each entry takes its own channel.
Vector vector_formula(const std::string& text);
bool is_one_formula(const Vector& vector);

}  // namespace sparkfield
