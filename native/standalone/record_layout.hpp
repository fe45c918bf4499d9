// In a standalone effect a particle is one record of doubles, with a word for each plane that its programs
// touch: those of a step's work too.
#pragma once

#include "standalone/named_program.hpp"

namespace sparkfield::standalone {

class RecordLayout {
 public:
  // A plane gets its word, and keeps the type that it has then. So a program that reads it must come first.
  std::size_t word_of(Slot plane, Type type) {
    const std::size_t word = planes_.find_or_add(plane);
    if (word == types_.size()) types_.push_back(type);
    return word;
  }

  // The word takes the place of the `$` in the pattern.
  Expression name_of(const char* pattern, Slot plane, Type type) {
    const std::size_t word = word_of(plane, type);
    return {fill_in(pattern, {std::to_string(word)}), types_[word]};
  }

  std::size_t size() const { return planes_.size(); }

 private:
  List<Slot> planes_;
  List<Type> types_;
};

}  // namespace sparkfield::standalone
