// A program whose leaves and outputs are expressions of the language that it is to be written in.
#pragma once

#include "program/backends/js.hpp"
#include "program/number.hpp"

namespace sparkfield::standalone {

using program::Bits;
using program::Expression;
using program::fill_in;
using program::Number;
using program::Slot;
using program::Truth;
using program::Type;

// Its graph is the current one while it lives. Texts that are much alike compress to little more than one.
class NamedProgram {
 public:
  NamedProgram() : recording_(extract_.graph) {}

  Number read(const Expression& source, program::Rate rate);
  // In the order of the calls.
  void write(Expression target, Number value);
  // The slot for a look-up, whose index takes the place of the `$` in the text.
  Slot table(const Expression& pattern) { return slot_of(pattern); }

  // What has the rate of a step comes before the loop.
  program::JsStatements in_js() const;
  // Nothing may have the rate of a step.
  std::string in_glsl() const;

 private:
  Slot slot_of(const Expression& name);
  Expression entry_of(Slot table, const std::string& index) const;

  program::Extract extract_;
  program::Recording recording_;
  List<Expression> names_;  // By slot.
  List<Slot> read_;
};

}  // namespace sparkfield::standalone
