// Reads a formula, and records it as it goes. No text of it reaches the graph.
// A mistake goes to the context's scope, and the result is then of no use.
#pragma once

#include "format/context.hpp"

namespace sparkfield {

struct Formula {
  std::string_view text;
  std::string_view path;  // Of its field.
  std::uint32_t salt;     // The root of its `random()`.
};

// With no `wanted` type, it may be any but a truth.
Term record_formula(const Formula& formula, Context& context, std::optional<Term::Type> wanted);
// Changes the context.
void record_assignment(const Formula& formula, Context& context);
// The name that an assignment sets.
std::string_view assigned_name(std::string_view assignment);

}  // namespace sparkfield
