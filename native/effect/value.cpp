#include "effect/value.hpp"

#include <utility>

namespace sparkfield {

// Out of line, because descriptions hold hundreds of values and every inlined copy would ship.
[[gnu::noinline]] Value::Value(float number) : constant{number, number, number, number} {}
[[gnu::noinline]] Value::Value(const Value&) = default;
[[gnu::noinline]] Value::Value(Value&&) noexcept = default;
[[gnu::noinline]] Value& Value::operator=(const Value&) = default;
[[gnu::noinline]] Value& Value::operator=(Value&&) noexcept = default;
[[gnu::noinline]] Value::~Value() = default;

Value Value::color(Rgba rgba) {
  Value value;
  value.constant = rgba;
  return value;
}

Value Value::range(Value min, Value max) {
  Value value = pick({std::move(min), std::move(max)});
  value.form = Form::range;
  return value;
}

Value Value::over_life(std::vector<float> key_times, std::vector<Value> keys, Ease ease) {
  Value value = pick(std::move(keys));
  value.form = Form::over_life;
  value.key_times = std::move(key_times);
  value.ease = ease;
  return value;
}

Value Value::pick(std::vector<Value> options) {
  Value value;
  value.form = Form::pick;
  value.parts = std::move(options);
  return value;
}

Value Value::param(std::string name, std::uint8_t channel) {
  Value value;
  value.form = Form::param;
  value.name = std::move(name);
  value.channel = channel;
  return value;
}

Value Value::formula(std::string text) {
  Value value = param(std::move(text));
  value.form = Form::formula;
  return value;
}

Vector vector_formula(const std::string& text) {
  Vector vector{Value::formula(text), Value::formula(text), Value::formula(text)};
  vector[1].channel = 1;
  vector[2].channel = 2;
  return vector;
}

bool is_one_formula(const Vector& vector) {
  return vector[0].form == Value::Form::formula && vector[2].form == Value::Form::formula &&
         vector[2].channel == 2;
}

Value Value::times(Value other) const {
  Value product = *this;
  product.factor = {factor.empty() ? std::move(other) : factor[0].times(std::move(other))};
  return product;
}

}  // namespace sparkfield
