// The one statement of the effect format. Every description lists its fields in `describe`, each with
// its name, bounds and meaning; its default is the member's initialiser. Checking an effect, reading
// one from JavaScript and printing the format for `npm run schema` are all visitors of that list.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "base/list.hpp"
#include "effect/about.hpp"
#include "effect/rules.hpp"
#include "effect/value.hpp"

namespace sparkfield {

// What a visitor implements.
class FieldVisitor {
 public:
  // In place of a field's name: the list item that has been entered.
  static constexpr const char* itself = nullptr;

  virtual void value(const char* name, Value& value, const Rule& rule) = 0;
  virtual void vector(const char* name, Vector& vector, const Rule& rule) = 0;
  virtual void number(const char* name, float& number, const Rule& rule) = 0;
  virtual void whole(const char* name, std::uint32_t& number, std::uint32_t min, std::uint32_t max) = 0;
  virtual void flag(const char* name, bool& flag) = 0;
  virtual void text(const char* name, std::string& text, const TextRule& rule) = 0;
  virtual void choose(const char* name, std::uint8_t& index, std::span<const char* const> options) = 0;
  // Rows of `width` numbers, end to end.
  virtual void table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule) = 0;
  // The entry that has been entered is one value (a size of 1) or three.
  virtual void value_or_vector(std::uint32_t& size, Vector& entries, const Rule& rule) {
    whole("size", size, 0, 3);
    vector("value", entries, rule);
  }

  // Whether an optional field is there, given whether the description holds it now.
  virtual bool has(const char* name, bool held) = 0;
  // Each of these must be matched by `leave`.
  virtual void enter(const char* name) = 0;
  // Gives the length of a list, given its length now.
  virtual std::size_t enter_list(const char* name, std::size_t size, std::size_t most) = 0;
  virtual void enter_item(std::size_t index) = 0;
  // A file has a map by name where a description has a list of named things.
  virtual std::size_t enter_map(const char* name, std::size_t size, std::size_t most) {
    return enter_list(name, size, most);
  }
  virtual void enter_entry(std::size_t index, std::string& key) {
    enter_item(index);
    text("name", key, rule::name);
  }
  virtual void leave() = 0;

 protected:
  ~FieldVisitor() = default;
};

// What `describe` calls.
class Fields : public FieldVisitor {
 public:
  // The name of the description in the schema, the types and the manual. A force needs none.
  void title(const char* name, const About& about) {
    if constexpr (describing) explain_title(name, about);
  }

  // Whether to list fields that a file has only if `in_file`. They are checked and read all the same.
  static constexpr bool applies(bool in_file) { return in_file || !describing; }

  // The common ones are out of line: a virtual call takes three times the code of a plain one.
  [[gnu::noinline]] void value(const char* name, Value& value, const Rule& rule, const About& about) {
    next(about).value(name, value, rule);
  }
  [[gnu::noinline]] void vector(const char* name, Vector& vector, const Rule& rule, const About& about) {
    next(about).vector(name, vector, rule);
  }
  [[gnu::noinline]] void number(const char* name, float& number, const Rule& rule, const About& about) {
    next(about).number(name, number, rule);
  }
  void whole(const char* name, std::uint32_t& n, std::uint32_t min, std::uint32_t max, const About& about) {
    next(about).whole(name, n, min, max);
  }
  [[gnu::noinline]] void flag(const char* name, bool& flag, const About& about) {
    next(about).flag(name, flag);
  }
  void text(const char* name, std::string& text, const TextRule& rule, const About& about) {
    next(about).text(name, text, rule);
  }
  void table(const char* name, std::vector<float>& numbers, std::size_t width, const Rule& rule,
             const About& about) {
    next(about).table(name, numbers, width, rule);
  }
  template <class Enum>
  void choice(const char* name, Enum& choice, std::span<const char* const> options,
              const About& about = not_in_files) {
    next(about);
    choice =
        static_cast<Enum>(chosen(name, static_cast<std::uint8_t>(choice), options.data(), options.size()));
  }
  template <class T>
  void object(const char* name, T& object, const About& about) {
    next(about).enter(name);
    visit(object);
    leave();
  }

  // Fields with no default.
  void value(const char* name, std::optional<Value>& field, const Rule& rule, const About& about) {
    if (Value* held = present(name, field)) value(name, *held, rule, about);
  }
  void vector(const char* name, std::optional<Vector>& field, const Rule& rule, const About& about) {
    if (Vector* held = present(name, field)) vector(name, *held, rule, about);
  }
  void text(const char* name, std::optional<std::string>& field, const TextRule& rule, const About& about) {
    if (std::string* held = present(name, field)) text(name, *held, rule, about);
  }
  template <class T>
  void object(const char* name, std::optional<T>& field, const About& about) {
    if (T* held = present(name, field)) object(name, *held, about);
  }
  // Held as 0 where a file has none.
  void count(const char* name, std::uint32_t& number, std::uint32_t max, const About& about) {
    if (has(name, number != 0)) whole(name, number, 1, max, about);
  }
  // Held in a state that does nothing where a file has none, and starts from its own defaults if it has.
  template <class T>
  void feature(const char* name, T& feature, const About& about) {
    if (has(name, false)) feature = {};
    object(name, feature, about);
  }

  template <class T>
  void list(const char* name, std::vector<T>& items, std::size_t most, const About& about = not_in_files) {
    each(items, next(about).enter_list(name, items.size(), most), [&](std::size_t i) {
      enter_item(i);
      visit(items[i]);
    });
  }
  void texts(const char* name, std::vector<std::string>& items, std::size_t most, const TextRule& rule,
             const About& about) {
    each(items, next(about).enter_list(name, items.size(), most), [&](std::size_t i) {
      enter_item(i);
      text(itself, items[i], rule);
    });
  }
  // Each item has a `name`, which its own `describe` leaves out.
  template <class T>
  void map(const char* name, std::vector<T>& items, std::size_t most, const About& about) {
    each(items, next(about).enter_map(name, items.size(), most), [&](std::size_t i) {
      enter_entry(i, items[i].name);
      visit(items[i]);
    });
  }

  // The field "type", with one alternative for each value of the enum.
  template <class Enum, std::size_t Count>
  void type(Enum& type, const std::array<Alternative, Count>& types) {
    if constexpr (describing) {
      type = static_cast<Enum>(explain_alternatives(types, static_cast<std::size_t>(type), true));
    } else {
      std::array<const char*, Count> names{};
      for (std::size_t i = 0; i < Count; ++i) names[i] = types[i].name;
      choice("type", type, names);
    }
  }
  // The same for a variant, whose alternatives each have a static `type` and `about`.
  template <class... Types>
  void type(std::variant<Types...>& one_of) {
    static constexpr std::array types{Alternative{Types::type, Types::about}...};
    auto index = static_cast<std::uint8_t>(one_of.index());
    type(index, types);
    std::size_t candidate = 0;
    (..., (candidate++ == index ? hold<Types>(one_of).describe(*this) : void()));
  }
  // Forms that a file tells apart by their fields, one for each of the first values of the enum.
  template <class Enum>
  void forms(Enum& form, std::span<const Alternative> titles) {
    if constexpr (describing) form = static_cast<Enum>(explain_alternatives(titles, 0, false));
  }

  using FieldVisitor::flag;
  using FieldVisitor::number;
  using FieldVisitor::table;
  using FieldVisitor::text;
  using FieldVisitor::value;
  using FieldVisitor::vector;
  using FieldVisitor::whole;

 protected:
  ~Fields() = default;

  // Called only while `describing`.
  virtual void explain_title(const char* /*name*/, const About& /*about*/) {}
  virtual void explain_next_field(const About& /*about*/) {}
  // Gives the alternative whose fields are to follow.
  virtual std::size_t explain_alternatives(std::span<const Alternative> /*all*/, std::size_t /*held*/,
                                           bool /*by_type*/) {
    return 0;
  }

 private:
  FieldVisitor& next(const About& about) {
    if constexpr (describing) explain_next_field(about);
    return *this;
  }

  [[gnu::noinline]] std::uint8_t chosen(const char* name, std::uint8_t index, const char* const* options,
                                        std::size_t count) {
    choose(name, index, {options, count});
    return index;
  }

  template <class T>
  T* present(const char* name, std::optional<T>& field) {
    if (!has(name, field.has_value())) return nullptr;
    return field ? &*field : &field.emplace();
  }

  template <class T, class EnterAndVisit>
  void each(std::vector<T>& items, std::size_t size, EnterAndVisit enter_and_visit) {
    if (size > items.size()) items = std::vector<T>(size);
    for (std::size_t i = 0; i < size; ++i) {
      enter_and_visit(i);
      leave();
    }
    leave();
  }

  template <class T>
  void visit(T& object) {
    object.describe(*this);
  }
  // A variant has no members of ours, so its `describe` is a free function.
  template <class... Types>
  void visit(std::variant<Types...>& one_of) {
    describe(*this, one_of);
  }

  template <class T, class Variant>
  static T& hold(Variant& one_of) {
    T* held = std::get_if<T>(&one_of);
    return held != nullptr ? *held : one_of.template emplace<T>();
  }
};

}  // namespace sparkfield
