// Every description lists its fields once, with their names and bounds, in `describe`. Checking an
// effect and reading one from JavaScript are both visitors of that list.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "effect/limits.hpp"
#include "effect/value.hpp"

namespace sparkfield {

struct Rule {
  float min;
  float max;
  bool over_life = true;  // False for what is drawn once, before the particle has a life.
  bool color = false;
};

namespace rule {
inline constexpr Rule any{-limits::magnitude, limits::magnitude};
inline constexpr Rule any_at_birth{-limits::magnitude, limits::magnitude, false};
inline constexpr Rule size{0, limits::magnitude};
inline constexpr Rule share{0, 1};
inline constexpr Rule births{0, limits::births};
inline constexpr Rule half_turn{0, 180};
inline constexpr Rule delay{0, limits::magnitude, false};
inline constexpr Rule duration{limits::shortest_time, limits::magnitude, false};
inline constexpr Rule color{0, 1, true, true};
}  // namespace rule

class Fields {
 public:
  virtual void value(const char* name, Value& value, const Rule& rule) = 0;
  virtual void vector(const char* name, Vector& vector, const Rule& rule) = 0;
  virtual void number(const char* name, float& number, const Rule& rule) = 0;
  virtual void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) = 0;
  virtual void flag(const char* name, bool& flag) = 0;
  virtual void text(const char* name, std::string& text) = 0;
  virtual void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) = 0;
  // Rows of `width` numbers, end to end.
  virtual void table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule) = 0;

  // Whether an optional field is there, given whether the description holds it now.
  virtual bool has(const char* name, bool held) = 0;
  // The length of a list, given its length now. The list is entered, and must be left.
  virtual std::size_t enter_list(const char* name, std::size_t size, std::size_t most) = 0;
  virtual void enter(const char* name) = 0;
  virtual void enter_item(std::size_t index) = 0;
  virtual void leave() = 0;

  template <class Enum>
  void choice(const char* name, Enum& choice, std::span<const char* const> options) {
    auto index = static_cast<std::uint8_t>(choice);
    choose(name, index, options);
    choice = static_cast<Enum>(index);
  }

  template <class T>
  void object(const char* name, T& object) {
    enter(name);
    visit(object);
    leave();
  }

  template <class T>
  T* present(const char* name, std::optional<T>& field) {
    if (!has(name, field.has_value())) return nullptr;
    return field ? &*field : &field.emplace();
  }

  template <class T>
  void list(const char* name, std::vector<T>& items, std::size_t most) {
    const std::size_t size = enter_list(name, items.size(), most);
    if (size > items.size()) items = std::vector<T>(size);
    for (std::size_t i = 0; i < size; ++i) {
      enter_item(i);
      visit(items[i]);
      leave();
    }
    leave();
  }

 protected:
  ~Fields() = default;

 private:
  template <class T>
  void visit(T& object) {
    object.describe(*this);
  }

  template <class... Types>
  void visit(std::variant<Types...>& one_of) {
    static constexpr std::array<const char*, sizeof...(Types)> names{Types::type...};
    auto index = static_cast<std::uint8_t>(one_of.index());
    choose("type", index, names);
    std::size_t candidate = 0;
    (..., (candidate++ == index ? hold<Types>(one_of).describe(*this) : void()));
  }

  template <class T, class Variant>
  static T& hold(Variant& one_of) {
    T* held = std::get_if<T>(&one_of);
    return held != nullptr ? *held : one_of.template emplace<T>();
  }
};

}  // namespace sparkfield
