#include "support/json.hpp"

#include <algorithm>
#include <cstdlib>

namespace sparkfield {
namespace {

const Json missing_json;

// Commas and colons are read as spaces, which is enough for valid JSON.
Json parse_json(std::string_view& rest) {
  const auto peek = [&] {
    rest.remove_prefix(rest.find_first_not_of(" \r\n,:"));
    return rest.front();
  };
  const auto take = [&](std::size_t length) {
    std::string taken(rest.substr(0, length));
    rest.remove_prefix(length);
    return taken;
  };
  const char first = peek();
  if (first == '"') {
    const std::string quoted = take(rest.find('"', 1) + 1);
    return {.type = Json::Type::text, .text = quoted.substr(1, quoted.size() - 2)};
  }
  if (first != '[' && first != '{') {
    const std::string word = take(rest.find_first_of(" \r\n,]}"));
    return {Json::Type::number, word == "true" ? 1 : std::strtod(word.c_str(), nullptr)};
  }
  Json holder{first == '[' ? Json::Type::list : Json::Type::object};
  for (take(1); peek() != ']' && peek() != '}';) {
    const std::string key = first == '{' ? parse_json(rest).text : "";
    holder.items.push_back(parse_json(rest));
    holder.items.back().key = key;
  }
  take(1);
  return holder;
}

Value value_from(const Json& json) {
  if (json.type == Json::Type::number) return static_cast<float>(json.number);
  if (json.type == Json::Type::text) {
    const std::vector<float> c = json.floats();
    return Value::color({c[0], c[1], c[2], c[3]});
  }
  if (json.type == Json::Type::list) return Value::range(value_from(json.at(0)), value_from(json.at(1)));

  Value value = Value::param(json[json["formula"] ? "formula" : "param"].text);
  if (json["formula"]) value.form = Value::Form::formula;
  if (json["pick"] || json["overLife"])
    value.form = json["pick"] ? Value::Form::pick : Value::Form::over_life;
  for (const Json& option : json["pick"].items) value.parts.push_back(value_from(option));
  for (const Json& key : json["overLife"].items) {
    value.key_times.push_back(static_cast<float>(key.at(0).number));
    value.parts.push_back(value_from(key.at(1)));
  }
  if (json["ease"])
    value.ease =
        Ease(std::find(ease_names.begin(), ease_names.end(), json["ease"].text) - ease_names.begin());
  return json["times"] ? value.times(value_from(json["times"])) : value;
}

class JsonFields final : public Fields {
 public:
  explicit JsonFields(const Json& root) : path_{&root} {}

  void value(const char* name, Value& value, const Rule&) override {
    if (get(name)) value = value_from(get(name));
  }
  void vector(const char* name, Vector& vector, const Rule&) override {
    const Json& json = get(name);
    for (std::uint8_t axis = 0; json && axis < 3; ++axis) {
      vector[axis] = value_from(json.items.size() == 3 ? json.at(axis) : json);
      if (json.type == Json::Type::object) vector[axis].channel = axis;
    }
  }
  void number(const char* name, float& number, const Rule&) override {
    if (get(name)) number = static_cast<float>(get(name).number);
  }
  void whole(const char* name, std::uint32_t& number, std::uint32_t, std::uint32_t) override {
    if (get(name)) number = static_cast<std::uint32_t>(get(name).number);
  }
  void flag(const char* name, bool& flag) override { flag = get(name).number != 0; }
  void text(const char* name, std::string& text, const TextRule&) override {
    if (get(name)) text = get(name).text;
  }
  void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) override {
    std::string chosen = get(name).text;
    if (name == std::string_view("on") && chosen.empty() && get("count")) chosen = "birth";
    if (!chosen.empty()) index = std::find(options.begin(), options.end(), chosen) - options.begin();
  }
  void table(const char* name, std::vector<float>& numbers, std::size_t, const Rule&) override {
    numbers = get(name).floats();
  }
  void value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) override {
    size = here().items.size() == 3 ? 3 : 1;
    if (size == 1) return value(itself, entries[0], rule);
    vector(itself, entries, rule);
  }
  bool has(const char* name, bool) override { return bool(get(name)); }
  std::size_t enter_list(const char* name, std::size_t, std::size_t) override {
    enter(name);
    return here().items.size();
  }
  void enter(const char* name) override { path_.push_back(&get(name)); }
  void enter_item(std::size_t index) override { path_.push_back(&here().at(index)); }
  void enter_entry(std::size_t index, std::string& key) override {
    enter_item(index);
    key = here().key;
  }
  void leave() override { path_.pop_back(); }

 private:
  const Json& here() const { return *path_.back(); }
  // In a file, a parameter is nothing but its value.
  const Json& get(const char* name) const {
    return name == itself || name == std::string_view("value") ? here() : here()[name];
  }

  std::vector<const Json*> path_;
};

}  // namespace

Json Json::parse(std::string_view source) { return parse_json(source); }

const Json& Json::operator[](std::string_view wanted) const {
  for (const Json& item : items) {
    if (item.key == wanted) return item;
  }
  return missing_json;
}

const Json& Json::at(std::size_t index) const { return index < items.size() ? items[index] : missing_json; }

std::vector<float> Json::floats() const {
  std::vector<float> all;
  if (type == Type::number) all.push_back(static_cast<float>(number));
  for (std::size_t digit = 1; text.starts_with('#') && digit < 9; digit += 2) {
    all.push_back(static_cast<float>(std::stoi((text + "ff").substr(digit, 2), nullptr, 16) / 255.0));
  }
  for (const Json& item : items) {
    for (const float entry : item.floats()) all.push_back(entry);
  }
  return all;
}

Effect read_effect(const Json& file) {
  Effect effect;
  JsonFields fields(file);
  effect.describe(fields);
  return effect;
}

}  // namespace sparkfield
