#include "format/field_checker.hpp"

#include "format/text.hpp"
#include "math/random.hpp"

namespace sparkfield {
namespace {

// Most values are plain, and writing out their paths would be most of a check's time.
bool needs_path(const Value& value) { return value.form != Value::Form::constant || !value.factor.empty(); }

}  // namespace

FieldChecker::FieldChecker(std::span<const Param> params, std::span<const std::uint16_t> param_starts)
    : params_(params), param_starts_(param_starts) {}

std::string FieldChecker::path_of(const char* name, bool as_in_file) const {
  std::string path;
  const auto append_name = [&](const char* field) { path.append(path.empty() ? "" : ".").append(field); };
  for (const Step& step : entered_) {
    if (step.name != nullptr) {
      append_name(step.name);
    } else {
      path = as_in_file && step.key != nullptr ? path_to(path, *step.key) : path_to(path, step.index);
    }
  }
  if (name != itself) append_name(name);
  return path;
}

void FieldChecker::require(bool holds, const char* name, const char* expected, Status status) {
  if (!holds) require_at(path_of(name, false), holds, expected, status);
}

void FieldChecker::require_at(const std::string& path, bool holds, const char* expected, Status status) {
  if (holds || status_ != Status::ok) return;
  status_ = status;
  path_ = path;
  problem_ = path + ": expected " + expected;
}

void FieldChecker::enter_entry(std::size_t index, std::string& key) {
  entered_.push_back({nullptr, index, &key});
  text("name", key, rule::name);
}

void FieldChecker::number(const char* name, float& number, const Rule& rule) {
  require(number >= rule.min && number <= rule.max, name, "a number within the field's bounds");
}

void FieldChecker::whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) {
  require(number >= min && number <= max, name, "a number within the field's bounds");
}

void FieldChecker::text(const char* name, std::string& text, const TextRule& rule) {
  if (rule.kind != TextRule::Kind::plain) return require(!text.empty(), name, "a name");
  has_seen_normal_ = has_seen_normal_ || text.find("surfaceNormal") != std::string::npos;
  std::size_t characters = 0;
  for (const char byte : text) characters += is_continuation(byte) ? 0 : 1;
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
  for (std::size_t axis = 0; axis < vector.size(); ++axis) {
    const std::string path = needs_path(vector[axis]) ? path_of(name, true) : "";
    bind(name, is_one_formula(vector) || path.empty() ? path : path_to(path, axis), vector[axis], rule, 0);
  }
}

void FieldChecker::value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) {
  require(size <= 1 || size == 3, "size", "0, 1 or 3");
  size == 3 ? vector(itself, entries, rule) : value(itself, entries[0], rule);
}

void FieldChecker::value(const char* name, Value& value, const Rule& rule) {
  bind(name, needs_path(value) ? path_of(name, true) : "", value, rule, 0);
}

// Draws are named by the field's path, so that no edit elsewhere changes them. All the ranges at one
// depth of a value share a draw, so that a particle keeps its place between the low and the high
// curve. Picks do likewise.
void FieldChecker::bind(const char* name, const std::string& path, Value& value, const Rule& rule,
                        std::size_t depth) {
  const std::uint32_t salt = salt_of(path);
  bind_part(name, path, value, rule, {derive_key(salt, 0), derive_key(salt, 1), depth});
}

void FieldChecker::bind_part(const char* name, const std::string& path, Value& value, const Rule& rule,
                             Nesting nesting) {
  const bool is_constant = value.form == Value::Form::constant;
  if (!is_constant || !value.factor.empty()) ++nesting.depth;
  require(nesting.depth <= limits::nesting, name, "less nesting", Status::limit_exceeded);
  require(value.form <= Value::Form::formula && value.ease <= Ease::smooth && value.factor.size() <= 1, name,
          "a well-formed value");
  if (status_ != Status::ok) return;

  Value::Binding& bound = value.bound;
  bound = {.min = rule.min, .max = rule.max};
  if (is_constant) {
    for (float& channel : value.constant) number(name, channel, rule);
  } else if (value.form == Value::Form::param) {
    bind_param(name, value, rule);
  } else if (value.form == Value::Form::listed) {
    bind_list(name, value);
    bound.salt = derive_key(nesting.pick_salt, 0);
  } else if (value.form == Value::Form::formula) {
    text(name, value.name, rule::formula);
    bound.path = path;
    bound.salt = salt_of(path);
  } else {
    check_parts(name, value, rule);
    const bool is_curve = value.form == Value::Form::over_life;
    const bool is_pick = value.form == Value::Form::pick;
    std::uint32_t& salt = is_pick ? nesting.pick_salt : nesting.range_salt;
    if (!is_curve) bound.salt = salt = derive_key(salt, 0);
    const std::string list = path + (is_curve ? ".overLife" : is_pick ? ".pick" : "");
    for (std::size_t k = 0; k < value.parts.size(); ++k) {
      Value& part = value.parts[k];
      bind_part(name, needs_path(part) ? path_to(list, k) + (is_curve ? "[1]" : "") : "", part, rule,
                nesting);
    }
  }
  for (Value& factor : value.factor) {
    const Rule of_factor{rule.min < 0 ? -rule.max : 0, rule.max, rule.over_life, rule.color};
    bind(name, path + ".times", factor, of_factor, nesting.depth);
  }
}

void FieldChecker::bind_param(const char* name, Value& value, const Rule& rule) {
  bool fits = false;
  for (std::size_t i = 0; i < params_.size(); ++i) {
    if (params_[i].name != value.name || params_[i].is_list) continue;
    const std::size_t channels = params_[i].value.size();
    fits = rule.color ? channels == 4 && value.channel == 0 : channels < 4 && value.channel < channels;
    value.bound.param = param_starts_[i] + value.channel;
  }
  require(fits, name, "a declared parameter of the field's type");
}

void FieldChecker::bind_list(const char* name, Value& value) {
  const auto list = std::ranges::find(params_, value.name, &Param::name);
  require(list != params_.end() && list->is_list, name, "a declared list");
  value.bound.param = static_cast<std::uint16_t>(list - params_.begin());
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
