#pragma once

#include <emscripten/val.h>

#include "effect/effect.hpp"

namespace sparkfield {

// Fills a description from the JavaScript object that TypeScript has checked. A field that the
// object lacks keeps its default.
class FieldReader final : public Fields {
 public:
  explicit FieldReader(emscripten::val root) { path_.push_back(std::move(root)); }

  // False if memory ran out, which leaves lists of the effect empty.
  bool read(Effect& effect) {
    is_effect_ = true;
    effect.describe(*this);
    return !out_of_memory_;
  }

  void value(const char* name, Value& value, const Rule& rule) override;
  void vector(const char* name, Vector& vector, const Rule& rule) override;
  void number(const char* name, float& number, const Rule& rule) override;
  void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) override;
  void flag(const char* name, bool& flag) override;
  void text(const char* name, std::string& text, const TextRule& rule) override;
  void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) override;
  void table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule) override;
  void value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) override;
  bool has(const char* name, bool held) override;
  std::size_t enter_list(const char* name, std::size_t size, std::size_t most) override;
  void enter(const char* name) override { path_.push_back(get(name)); }
  void enter_item(std::size_t index) override { path_.push_back(path_.back()[index]); }
  std::size_t enter_map(const char* name, std::size_t size, std::size_t most) override;
  void enter_entry(std::size_t index, std::string& key) override;
  void leave() override { path_.pop_back(); }

 private:
  emscripten::val get(const char* name) const;
  void read_value(Value& value);
  std::size_t affordable_length(const emscripten::val& list);

  List<emscripten::val> path_;
  std::size_t unchecked_ = SIZE_MAX / 2;
  bool is_effect_ = false;
  bool out_of_memory_ = false;
};

}  // namespace sparkfield
