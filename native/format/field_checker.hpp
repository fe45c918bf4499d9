#pragma once

#include "base/result.hpp"
#include "effect/effect.hpp"

namespace sparkfield {

// Holds each field of a description to its bounds, binds values to parameters and salts, and
// remembers the first problem with its path.
class FieldChecker final : public Fields {
 public:
  FieldChecker(std::span<const Param> params, std::span<const std::uint16_t> param_starts);

  void value(const char* name, Value& value, const Rule& rule) override;
  void vector(const char* name, Vector& vector, const Rule& rule) override;
  void number(const char* name, float& number, const Rule& rule) override;
  void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) override;
  void flag(const char* /*name*/, bool& /*flag*/) override {}
  void text(const char* name, std::string& text, const TextRule& rule) override;
  void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) override;
  void table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule) override;
  void value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) override;
  bool has(const char* /*name*/, bool held) override { return held; }
  std::size_t enter_list(const char* name, std::size_t size, std::size_t most) override;
  void enter(const char* name) override { entered_.push_back({name}); }
  void enter_item(std::size_t index) override { entered_.push_back({nullptr, index}); }
  void enter_entry(std::size_t index, std::string& key) override;
  void leave() override { entered_.pop_back(); }

  // `name` is a field of whatever has been entered, or `itself`.
  void require(bool holds, const char* name, const char* expected, Status status = Status::invalid_effect);
  void require_at(const std::string& path, bool holds, const char* expected,
                  Status status = Status::invalid_effect);
  bool has_seen_normal() const { return has_seen_normal_; }  // In a formula.
  Status status() const { return status_; }
  const std::string& problem() const { return problem_; }
  const std::string& path() const { return path_; }

 private:
  struct Step {
    const char* name;
    std::size_t index = 0;
    const std::string* key = nullptr;  // Where a file has a map.
  };
  struct Nesting {
    std::uint32_t range_salt;
    std::uint32_t pick_salt;
    std::size_t depth;
  };

  // `as_in_file` gives the entries of maps their names, and not their places.
  std::string path_of(const char* name, bool as_in_file) const;
  void bind(const char* name, const std::string& path, Value& value, const Rule& rule, std::size_t depth);
  void bind_part(const char* name, const std::string& path, Value& value, const Rule& rule, Nesting nesting);
  void bind_param(const char* name, Value& value, const Rule& rule);
  void bind_list(const char* name, Value& value);
  void check_parts(const char* name, const Value& value, const Rule& rule);

  std::span<const Param> params_;
  std::span<const std::uint16_t> param_starts_;
  std::vector<Step> entered_;
  Status status_ = Status::ok;
  std::string problem_;
  std::string path_;
  bool has_seen_normal_ = false;
};

}  // namespace sparkfield
