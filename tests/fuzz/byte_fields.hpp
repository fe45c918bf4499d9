#pragma once

#include <algorithm>
#include <bit>

#include "effect/effect.hpp"
#include "fuzz/targets.hpp"

namespace sparkfield {

// Fills a description from bytes, so a new field is fuzzed as soon as it is described. It keeps to
// each field's rules, so that most effects play, but for one field in a few effects.
class ByteFields final : public Fields {
 public:
  explicit ByteFields(Bytes& bytes)
      : bytes_(bytes), until_fault_(bytes.one_in(4) ? bytes.below(600) : UINT32_MAX) {}

  // The parameters and types that the effect's names refer to.
  static std::vector<Param> params() { return {{"n", {1}}, {"v", {1, 2, 3}}, {"c", {1, 0.5F, 0, 1}}}; }
  static std::string type_name(std::uint32_t index) { return {static_cast<char>('a' + index)}; }
  static constexpr std::uint32_t types = 3;

  float real(float min, float max) {
    if (is_fault()) return std::bit_cast<float>(bytes_.below(65536) << 16U);
    const std::uint32_t byte = bytes_.byte();
    const std::array<float, 8> edges{0, 1, min, max, 1e-30F, 1e-3F, 100, -100};
    const float ordinary = byte < 200 ? static_cast<float>(byte) / 100 : (static_cast<float>(byte) - 220) / 2;
    return std::clamp(byte < 32 ? edges[byte % 8] : ordinary, min, max);
  }

  void value(const char*, Value& value, const Rule& rule) override {
    const bool gives_births = rule.max == limits::births;  // Left at 0, nothing would play.
    if (rule.min <= 0 && !gives_births && !bytes_.one_in(3)) return;
    value = any_value(rule, rule.along_trail ? 8 : 0);
    if (rule.along_trail) value = Value::over_life({0, 1}, {value, any_value(rule, 8)});
  }
  void vector(const char*, Vector& vector, const Rule& rule) override {
    if (bytes_.one_in(3)) vector = {any_value(rule, 1), any_value(rule, 1), any_value(rule, 1)};
  }
  void number(const char*, float& number, const Rule& rule) override { number = real(rule.min, rule.max); }
  void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) override {
    if (name == std::string_view("frames")) max = 1;
    number = is_fault() ? bytes_.below(65536) : min + bytes_.below(std::min(max - min, 31U) + 1);
  }
  void flag(const char*, bool& flag) override { flag = bytes_.one_in(3); }
  void text(const char* name, std::string& text, const TextRule& rule) override {
    static constexpr std::array targets{"position", "velocity.y", "life", "rotation", "spin"};
    if (rule.kind != TextRule::Kind::plain) {
      text = type_name(bytes_.below(is_fault() ? 26 : types));
    } else {
      text =
          name == itself ? targets[bytes_.below(targets.size())] + (" = " + formula()) : formula() + " > 1";
    }
  }
  void value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) override {
    size = bytes_.one_in(2) ? 1 : 3;
    vector(itself, entries, rule);
  }
  void enter_entry(std::size_t index, std::string& key) override { key = type_name(index); }
  void choose(const char*, std::uint8_t& index, std::span<const char* const> options) override {
    index = bytes_.below(is_fault() ? 256 : options.size());
  }
  void table(const char*, std::vector<float>& numbers, std::size_t width, const Rule& rule) override {
    numbers.resize(is_fault() ? bytes_.below(9) : width == 4 && bytes_.one_in(2) ? 0 : 2 * width);
    for (float& number : numbers) number = real(rule.min, rule.max);
  }
  bool has(const char* name, bool) override {
    return name == std::string_view("generations") || !bytes_.one_in(3);
  }
  std::size_t enter_list(const char* name, std::size_t, std::size_t most) override {
    if (is_fault()) return most + bytes_.below(2);
    const bool needs_defining = name == std::string_view("components") || name == std::string_view("tags");
    return needs_defining ? 0 : bytes_.below(4);
  }
  void enter(const char*) override {}
  void enter_item(std::size_t) override {}
  void leave() override {}

 private:
  bool is_fault() { return until_fault_-- == 0; }

  // Some of these are infinite or no number at all, for some particles.
  std::string formula() {
    static constexpr std::array texts{"1 / age",
                                      "sqrt(position.x)",
                                      "exp(speed)",
                                      "random(index) * count",
                                      "log(params.n)",
                                      "noise(position)",
                                      "tan(time / dt)",
                                      "velocity.y ** 3",
                                      "params.list[speed / age]",
                                      "sample(images.map, position.xy / age).g"};
    return is_fault() ? "(" : texts[bytes_.below(texts.size())];
  }

  Value any_value(const Rule& rule, std::size_t depth) {
    const auto literal = [&] { return real(rule.min, rule.max); };
    const std::uint32_t form = depth < limits::nesting ? bytes_.below(12) : 0;
    if (form == 6) return Value::formula(rule.color ? "hsl(" + formula() + ", 1, 0.5)" : formula());
    if (form < 7) return rule.color ? Value::color({literal(), literal(), literal(), literal()}) : literal();

    Value value = Value::param(rule.color ? "c" : "v", rule.color ? 0 : bytes_.below(3));
    if (form > 7) {
      value.form = form == 8 && rule.over_life ? Value::Form::over_life
                   : form == 9                 ? Value::Form::pick
                                               : Value::Form::range;
      value.parts.resize(value.form == Value::Form::range && !is_fault() ? 2 : 1 + bytes_.below(3));
      value.ease = Ease(bytes_.below(ease_names.size()));
      for (Value& part : value.parts) {
        part = any_value(rule, depth + 1);
        value.key_times.push_back(
            real(value.key_times.empty() || !(value.key_times.back() <= 1) ? 0 : value.key_times.back(), 1));
      }
      if (value.parts[0].constant[0] > value.parts.back().constant[0])
        std::swap(value.parts[0], value.parts.back());
    }
    return bytes_.one_in(4) ? value.times(any_value(rule, depth + 1)) : value;
  }

  Bytes& bytes_;
  std::uint32_t until_fault_;
};

}  // namespace sparkfield
