#include "bindings/field_reader.hpp"

#include "base/memory.hpp"

namespace sparkfield {
namespace {

using emscripten::val;

std::size_t length_of(const val& list) { return list.isUndefined() ? 0 : list["length"].as<std::size_t>(); }

}  // namespace

// Making a JavaScript string costs far more than the look-up, so those of the fields' names are kept.
val FieldReader::get(const char* name) const {
  if (name == itself || path_.back().isUndefined()) return path_.back();
  static std::array<std::pair<const char*, val>, 509> keys;
  auto& [known, key] = keys[reinterpret_cast<std::uintptr_t>(name) % keys.size()];
  if (std::exchange(known, name) != name) key = val(name);
  return path_.back()[key];
}

// An effect can take many megabytes. The margin of `has_memory_for` covers so many entries of any list.
std::size_t FieldReader::affordable_length(const val& list) {
  constexpr std::size_t entries_between_checks = 256;
  const std::size_t length = length_of(list);
  unchecked_ += length;
  if (is_effect_ && !out_of_memory_ && unchecked_ > entries_between_checks) {
    out_of_memory_ = !has_memory_for(length * sizeof(float));
    unchecked_ = 0;
  }
  return out_of_memory_ ? 0 : length;
}

bool FieldReader::has(const char* name, bool /*held*/) { return !get(name).isUndefined(); }

std::size_t FieldReader::enter_list(const char* name, std::size_t /*size*/, std::size_t /*most*/) {
  enter(name);
  return affordable_length(path_.back());
}

std::size_t FieldReader::enter_map(const char* name, std::size_t /*size*/, std::size_t /*most*/) {
  enter(name);
  if (!path_.back().isUndefined()) path_.back() = val::global("Object").call<val>("entries", path_.back());
  return affordable_length(path_.back());
}

void FieldReader::enter_entry(std::size_t index, std::string& key) {
  const val entry = path_.back()[index];
  key = entry[std::size_t{0}].as<std::string>();
  path_.push_back(entry[std::size_t{1}]);
}

void FieldReader::number(const char* name, float& number, const Rule& /*rule*/) {
  if (has(name, false)) number = get(name).as<float>();
}

void FieldReader::whole(const char* name, std::uint32_t& number, std::uint32_t /*min*/,
                        std::uint32_t /*max*/) {
  if (has(name, false)) number = get(name).as<std::uint32_t>();
}

void FieldReader::flag(const char* name, bool& flag) {
  if (has(name, false)) flag = get(name).isTrue();
}

void FieldReader::text(const char* name, std::string& text, const TextRule& /*rule*/) {
  if (has(name, false)) text = get(name).as<std::string>();
}

void FieldReader::choose(const char* name, std::uint8_t& index, std::span<const char* const> options) {
  if (!has(name, false)) return;
  const auto chosen = get(name).as<std::string>();
  index = 0;
  while (index < options.size() && chosen != options[index]) ++index;
}

void FieldReader::table(const char* name, std::vector<float>& numbers, std::size_t width,
                        const Rule& /*rule*/) {
  const val list = width > 1 && has(name, false) ? get(name).call<val>("flat") : get(name);
  numbers = std::vector<float>(affordable_length(list));
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = list[i].as<float>();
}

void FieldReader::value(const char* name, Value& value, const Rule& /*rule*/) {
  enter(name);
  if (!path_.back().isUndefined()) read_value(value);
  leave();
}

void FieldReader::vector(const char* name, Vector& vector, const Rule& /*rule*/) {
  const std::size_t entries = enter_list(name, 0, 0);
  for (std::size_t axis = 0; axis < vector.size() && !path_.back().isUndefined(); ++axis) {
    if (entries == vector.size()) enter_item(axis);
    read_value(vector[axis]);
    if (entries == vector.size()) {
      leave();
    } else {
      vector[axis].channel = static_cast<std::uint8_t>(axis);
    }
  }
  leave();
}

void FieldReader::value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) {
  size = path_.back().isArray() && length_of(path_.back()) == entries.size() ? 3 : 1;
  if (size == 1) return read_value(entries[0]);
  vector(itself, entries, rule);
}

// A number, a colour as four numbers, a range as two values, or one of the object forms.
void FieldReader::read_value(Value& value) {
  const val source = path_.back();
  value = source.isNumber() ? source.as<float>() : 0;
  if (source.isNumber()) return;

  const auto read_part = [&](Value& part, val from) {
    path_.push_back(std::move(from));
    read_value(part);
    leave();
  };
  val parts = source;
  if (has("param", false)) {
    value.form = Value::Form::param;
    text("param", value.name, rule::name);
    parts = val::undefined();
  } else if (has("listed", false)) {
    value.form = Value::Form::listed;
    text("listed", value.name, rule::name);
    parts = val::undefined();
  } else if (has("formula", false)) {
    value.form = Value::Form::formula;
    text("formula", value.name, rule::formula);
    parts = val::undefined();
  } else if (has("pick", false)) {
    value.form = Value::Form::pick;
    parts = get("pick");
  } else if (has("overLife", false)) {
    value.form = Value::Form::over_life;
    choice("ease", value.ease, ease_names);
    parts = get("overLife");
  } else if (length_of(source) == value.constant.size()) {
    for (std::size_t c = 0; c < value.constant.size(); ++c) value.constant[c] = source[c].as<float>();
    return;
  } else {
    value.form = Value::Form::range;
  }

  const bool is_curve = value.form == Value::Form::over_life;
  value.parts = std::vector<Value>(affordable_length(parts));
  value.key_times = std::vector<float>(is_curve ? value.parts.size() : 0);
  for (std::size_t i = 0; i < value.parts.size(); ++i) {
    if (is_curve) value.key_times[i] = parts[i][std::size_t{0}].as<float>();
    read_part(value.parts[i], is_curve ? parts[i][std::size_t{1}] : parts[i]);
  }
  if (!has("times", false)) return;
  value.factor = std::vector<Value>(1);
  read_part(value.factor[0], get("times"));
}

}  // namespace sparkfield
