// What the manual and the file format say of a field, beyond its name and bounds.
#pragma once

namespace sparkfield {

// True only in the program that prints the format. No other build holds a word of this text.
#ifdef SPARKFIELD_DESCRIBE
inline constexpr bool describing = true;
#else
inline constexpr bool describing = false;
#endif

class About {
  template <class T>
  consteval About with(T About::*member, T value) const {
    About changed = *this;
    if (describing) changed.*member = value;
    return changed;
  }

 public:
  // NOLINTNEXTLINE(google-explicit-constructor): most fields need only their sentence.
  consteval About(const char* sentence) : text(describing ? sentence : nullptr) {}

  // A file must give this field.
  consteval About required() const { return with(&About::is_required, true); }
  // An object that has this field is of this form, among forms that have no "type".
  consteval About marks_form() const { return with(&About::is_mark, true); }
  // A file writes this field in the form of that title, and the host turns it into what is held here.
  consteval About written_as(const char* title) const { return with(&About::form, title); }
  // A file cannot name this option of a choice.
  consteval About without(const char* option) const { return with(&About::hidden_option, option); }

  const char* text;
  const char* form = nullptr;
  const char* hidden_option = nullptr;
  bool is_required = false;
  bool is_mark = false;
};

// For a field that the host fills in, and a file does not have.
inline constexpr About not_in_files = nullptr;

// One of the types or forms that a description can take.
struct Alternative {
  const char* name;
  About about;
};

}  // namespace sparkfield
