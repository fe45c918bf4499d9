#include "effect/field_checker.hpp"

#include "effect/evaluate.hpp"

namespace sparkfield {
namespace {

void append_number(std::string& text, std::size_t number) {
  if (number >= 10) append_number(text, number / 10);
  text += static_cast<char>('0' + number % 10);
}

}  // namespace

FieldChecker::FieldChecker(std::span<const Param> params, std::span<const std::uint16_t> param_fields)
    : params_(params), param_fields_(param_fields), next_salt_(salt::first_free) {}

void FieldChecker::require(bool holds, const char* name, const char* expected, Status status) {
  if (holds || status_ != Status::ok) return;
  status_ = status;
  const auto append_name = [&](const char* field) { path_.append(path_.empty() ? "" : ".").append(field); };
  for (const Step& step : entered_) {
    if (step.name != nullptr) {
      append_name(step.name);
    } else {
      path_ += '[';
      append_number(path_, step.index);
      path_ += ']';
    }
  }
  if (name != itself) append_name(name);
  problem_.append(path_).append(": expected ").append(expected);
}

void FieldChecker::number(const char* name, float& number, const Rule& rule) {
  require(number >= rule.min && number <= rule.max, name, "a number within the field's bounds");
}

void FieldChecker::whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) {
  require(number >= min && number <= max, name, "a number within the field's bounds");
}

void FieldChecker::text(const char* name, std::string& text, const TextRule& rule) {
  if (rule.kind != TextRule::Kind::plain) return require(!text.empty(), name, "a name");
  std::size_t characters = 0;
  for (const char byte : text) characters += (byte & 0xC0) == 0x80 ? 0 : 1;  // UTF-8
  require(characters >= rule.min, name, "some text");
  require(characters <= rule.max, name, "a shorter text", Status::limit_exceeded);
}

void FieldChecker::choose(const char* name, std::uint8_t& index, std::span<const char* const> options) {
  require(index < options.size(), name, "one of the field's choices");
}

void FieldChecker::table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule) {
  require(numbers.size() % width == 0, name, "whole rows");
  require(numbers.size() / width <= limits::points, name, "a shorter list", Status::limit_exceeded);
  for (float& entry : numbers) number(name, entry, rule);
}

std::size_t FieldChecker::enter_list(const char* name, std::size_t size, std::size_t most) {
  require(size <= most, name, "a shorter list", Status::limit_exceeded);
  enter(name);
  return status_ == Status::ok ? size : 0;
}

void FieldChecker::vector(const char* name, Vector& vector, const Rule& rule) {
  for (Value& entry : vector) value(name, entry, rule);
}

void FieldChecker::value(const char* name, Value& value, const Rule& rule) {
  bind(name, value, rule, 0);
  dependencies_ |= value.bound.depends;
}

// All the ranges at one depth of a value share a draw, so that a particle keeps its place between
// the low and the high curve. Picks do likewise.
void FieldChecker::bind(const char* name, Value& value, const Rule& rule, std::size_t depth) {
  constexpr std::uint32_t depths = limits::nesting + 1;
  const std::uint32_t salt = next_salt_;
  next_salt_ += 2 * depths;
  bind_part(name, value, rule, {salt, salt + depths, depth});
}

void FieldChecker::bind_part(const char* name, Value& value, const Rule& rule, Nesting nesting) {
  const bool is_constant = value.form == Value::Form::constant;
  if (!is_constant || !value.factor.empty()) ++nesting.depth;
  require(nesting.depth <= limits::nesting, name, "less nesting", Status::limit_exceeded);
  require(value.form <= Value::Form::param && value.ease <= Ease::step && value.factor.size() <= 1, name,
          "a well-formed value");
  if (status_ != Status::ok) return;

  Value::Binding& bound = value.bound;
  bound = {.min = rule.min, .max = rule.max};
  if (is_constant) {
    for (float& channel : value.constant) number(name, channel, rule);
  } else if (value.form == Value::Form::param) {
    bind_param(name, value, rule);
  } else {
    check_parts(name, value, rule);
    bound.own = value.form == Value::Form::over_life ? on_life : on_chance;
    if (value.form == Value::Form::range) bound.salt = nesting.range_salt++;
    if (value.form == Value::Form::pick) bound.salt = nesting.pick_salt++;
    for (Value& part : value.parts) {
      bind_part(name, part, rule, nesting);
      bound.own |= part.bound.depends;
    }
  }
  bound.depends = bound.own;
  for (Value& factor : value.factor) {
    bind(name, factor, {rule.min < 0 ? -rule.max : 0, rule.max, rule.over_life, rule.color}, nesting.depth);
    bound.depends |= factor.bound.depends;
  }
}

void FieldChecker::bind_param(const char* name, Value& value, const Rule& rule) {
  value.bound.own = on_play;
  bool fits = false;
  for (std::size_t i = 0; i < params_.size(); ++i) {
    if (params_[i].name != value.name) continue;
    const std::size_t channels = params_[i].value.size();
    fits = rule.color ? channels == 4 && value.channel == 0 : channels < 4 && value.channel < channels;
    value.bound.field = param_fields_[i] + value.channel;
  }
  require(fits, name, "a declared parameter of the field's type");
}

void FieldChecker::check_parts(const char* name, const Value& value, const Rule& rule) {
  const std::vector<Value>& parts = value.parts;
  require(!parts.empty(), name, "at least one entry");
  require(parts.size() <= limits::keys, name, "a shorter list", Status::limit_exceeded);
  if (value.form == Value::Form::range) {
    const auto is_plain = [&](const Value& end) { return !rule.color && end.is(end.constant[0]); };
    const bool is_range = parts.size() == 2 && !(is_plain(parts[0]) && is_plain(parts[1]) &&
                                                 parts[0].constant[0] > parts[1].constant[0]);
    require(is_range, name, "a range from low to high");
  }
  if (value.form != Value::Form::over_life) return;
  require(rule.over_life, name, "a value that is fixed at birth");
  bool is_sorted = value.key_times.size() == parts.size();
  float earliest = 0;
  for (const float time : value.key_times) {
    is_sorted = is_sorted && time >= earliest && time <= 1;
    earliest = time;
  }
  require(is_sorted, name, "keys in order, from 0 to 1");
}

}  // namespace sparkfield
