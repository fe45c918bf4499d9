// Visits the descriptions of native/effect, and prints their fields and the limits as JSON for
// descriptions.js. It is compiled with SPARKFIELD_DESCRIBE, so the fields come with their meanings.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <map>
#include <string_view>

#include "effect/effect.hpp"

namespace sparkfield {
namespace {

// A piece of JSON text.
struct Json {
  Json() = default;
  Json(bool flag) : text(flag ? "true" : "false") {}
  Json(const char* words) : text(words == nullptr ? "null" : "\"") {
    if (words == nullptr) return;
    for (const char letter : std::string_view(words)) {
      if (letter == '"' || letter == '\\') text += '\\';
      text += letter;
    }
    text += '"';
  }
  // The shortest digits that read back as the same float: 0.2, not 0.200000003.
  template <class Number>
  requires std::is_arithmetic_v<Number> Json(Number number) {
    std::array<char, 32> digits{};
    text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  }

  std::string text;
};
using Members = std::vector<std::pair<const char*, Json>>;

Json enclosed(char open, const std::vector<Json>& items, char close) {
  Json json;
  for (const Json& item : items) json.text += (json.text.empty() ? "" : ",") + item.text;
  json.text = open + json.text + close;
  return json;
}

Json list_of(const std::vector<Json>& items) { return enclosed('[', items, ']'); }

// Leaves out the members that are empty.
Json object_of(const Members& members) {
  std::vector<Json> pairs;
  for (const auto& [name, value] : members) {
    if (!value.text.empty()) pairs.emplace_back(name).text += ':' + value.text;
  }
  return enclosed('{', pairs, '}');
}

Json css_color(const Rgba& color) {
  if (color == Rgba{1, 1, 1, 1}) return "white";
  const auto byte = [&](std::size_t channel) { return static_cast<int>(std::lround(255 * color[channel])); };
  std::array<char, 40> hex{};
  std::snprintf(hex.data(), hex.size(), "#%02x%02x%02x%02x", byte(0), byte(1), byte(2), byte(3));
  return static_cast<const char*>(hex.data());
}

// A default, as a file would write it.
Json written(const Value& value, const Rule& rule) {
  if (value.form == Value::Form::constant) return rule.color ? css_color(value.constant) : value.constant[0];
  const bool is_curve = value.form == Value::Form::over_life;
  std::vector<Json> parts;
  for (std::size_t i = 0; i < value.parts.size(); ++i) {
    const Json part = written(value.parts[i], rule);
    parts.push_back(is_curve ? list_of({value.key_times[i], part}) : part);
  }
  if (value.form == Value::Form::range) return list_of(parts);
  return object_of({
      {is_curve ? "overLife" : "pick", list_of(parts)},
      {"ease", value.ease == Ease::linear ? Json() : ease_names[static_cast<std::size_t>(value.ease)]},
      {"times", value.factor.empty() ? Json() : written(value.factor[0], rule)},
  });
}

Json bounds(const Rule& rule) {
  const char* timing = rule.along_trail ? "trail" : rule.over_life ? "life" : "birth";
  return object_of({{"min", rule.min},
                    {"max", rule.max},
                    {"timing", timing},
                    {"color", rule.color},
                    {"direction", rule.direction}});
}

// One visit goes through one item of each list, and one alternative of each choice of types.
class Printer final : public Fields {
 public:
  // Each visit takes the next alternative of each choice, so some number of them shows all.
  std::vector<Json> visit_all() {
    std::vector<Json> visits;
    const auto is_shown = [](const auto& choice) { return choice.second.visits >= choice.second.count; };
    do {
      entered_ = {{.members = {{"is", "object"}}}};
      Effect().describe(*this);
      visits.push_back(close());
    } while (!std::all_of(choices_.begin(), choices_.end(), is_shown));
    return visits;
  }

  void value(const char* name, Value& value, const Rule& rule) override {
    add(name, {{"is", "value"}, {"rule", bounds(rule)}, {"held", written(value, rule)}});
  }
  void vector(const char* name, Vector& v, const Rule& rule) override {
    const Json held = list_of({written(v[0], rule), written(v[1], rule), written(v[2], rule)});
    add(name, {{"is", "vector"}, {"rule", bounds(rule)}, {"held", held}});
  }
  void value_or_vector(std::uint32_t& /*size*/, Vector& /*entries*/, const Rule& rule) override {
    add(itself, {{"is", "valueOrVector"}, {"rule", bounds(rule)}});
  }
  void number(const char* name, float& number, const Rule& rule) override {
    add(name, {{"is", "number"}, {"min", rule.min}, {"max", rule.max}, {"held", number}});
  }
  void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) override {
    add(name, {{"is", "whole"}, {"min", min}, {"max", max}, {"held", number}});
  }
  void flag(const char* name, bool& flag) override { add(name, {{"is", "flag"}, {"held", flag}}); }
  void text(const char* name, std::string& text, const TextRule& rule) override {
    static constexpr std::array kinds{"text", "name", "particleName"};
    const Json held = text.empty() ? Json() : text.c_str();
    add(name,
        {{"is", kinds[static_cast<int>(rule.kind)]}, {"min", rule.min}, {"max", rule.max}, {"held", held}});
  }
  void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) override {
    std::vector<Json> shown;
    for (const char* option : options) {
      if (about_.hidden_option == nullptr || std::string_view(option) != about_.hidden_option) {
        shown.emplace_back(option);
      }
    }
    add(name, {{"is", "choice"}, {"options", list_of(shown)}, {"held", options[index]}});
  }
  void table(const char* name, std::vector<float>& /*numbers*/, std::size_t width,
             const Rule& rule) override {
    add(name, {{"is", "table"}, {"width", width}, {"rule", bounds(rule)}, {"max", limits::points}});
  }

  bool has(const char* /*name*/, bool /*held*/) override { return is_optional_ = true; }
  void enter(const char* name) override { entered_.push_back({field(name, {{"is", "object"}})}); }
  std::size_t enter_list(const char* name, std::size_t /*size*/, std::size_t most) override {
    entered_.push_back({field(name, {{"is", "list"}, {"max", most}})});
    return 1;
  }
  std::size_t enter_map(const char* name, std::size_t /*size*/, std::size_t most) override {
    entered_.push_back({field(name, {{"is", "map"}, {"max", most}})});
    return 1;
  }
  void enter_item(std::size_t /*index*/) override { enter(itself); }
  void enter_entry(std::size_t /*index*/, std::string& /*key*/) override { enter(itself); }
  void leave() override {
    const Json whole = close();
    entered_.back().parts.push_back(whole);
  }

 private:
  static constexpr About unexplained = "";

  struct Entered {
    Members members;
    std::vector<Json> parts{};
  };
  struct Choice {
    std::size_t count = 0;
    std::size_t visits = 0;
  };

  void explain_next_field(const About& about) override { about_ = about; }
  void explain_title(const char* name, const About& about) override {
    entered_.back().members.emplace_back("title", object_of({{"name", name}, {"about", about.text}}));
  }
  std::size_t explain_alternatives(std::span<const Alternative> all, std::size_t held,
                                   bool by_type) override {
    Choice& choice = choices_[all.data()];
    choice.count = all.size();
    const std::size_t index = choice.visits++ % all.size();
    entered_.back().members.emplace_back("alternative", object_of({{"name", all[index].name},
                                                                   {"about", all[index].about.text},
                                                                   {"index", index},
                                                                   {"byType", by_type},
                                                                   {"held", all[held].name}}));
    return index;
  }

  // Adds what has been said of the field since the last one.
  Members field(const char* name, Members members) {
    const About about = std::exchange(about_, unexplained);
    members.insert(members.end(), {{"name", name},
                                   {"about", about.text},
                                   {"writtenAs", about.form},
                                   {"required", about.is_required},
                                   {"mark", about.is_mark},
                                   {"optional", std::exchange(is_optional_, false)}});
    return members;
  }
  void add(const char* name, Members members) {
    entered_.back().parts.push_back(object_of(field(name, std::move(members))));
  }
  Json close() {
    Entered last = std::move(entered_.back());
    entered_.pop_back();
    last.members.emplace_back("parts", list_of(last.parts));
    return object_of(last.members);
  }

  std::vector<Entered> entered_;
  std::map<const Alternative*, Choice> choices_;
  About about_ = unexplained;
  bool is_optional_ = false;
};

}  // namespace
}  // namespace sparkfield

int main() {
  using namespace sparkfield;
  const Json bounds = object_of({
      {"MAGNITUDE", limits::magnitude},
      {"BIRTHS", limits::births},
      {"MAX_KEYS", limits::keys},
      {"MAX_NESTING", limits::nesting},
      {"MAX_POINTS", limits::points},
      {"MAX_MORPH_POINTS", limits::morph_points},
      {"MAX_COMPONENTS", limits::custom_components},
      {"MAX_NUMBERS", limits::list_numbers},
      {"MAX_IMAGE_SIDE", limits::image_side},
      {"MAX_TRIANGLES", limits::triangles},
      {"MAX_MESHES", limits::meshes},
      {"MAX_NAME", limits::name_length},
      {"MAX_FORMULA", limits::formula_length},
      {"MAX_SCALE", limits::scale},
  });
  const Json format = object_of({
      {"limits", bounds},
      {"eases", list_of(std::vector<Json>(ease_names.begin(), ease_names.end()))},
      {"visits", list_of(Printer().visit_all())},
  });
  std::puts(format.text.c_str());
}
