// What the names in a formula stand for.
#pragma once

#include "effect/formula_reader.hpp"

namespace sparkfield {

// Null, after a mistake, if there is none or it has no meaning here.
Name* find_name(FormulaReader& reader, const Token& token);
// The value of a name that has just been taken. For `params`, it reads on.
Term read_name(FormulaReader& reader, const Token& token);
// Fails if there is a `why`.
bool is_absent(FormulaReader& reader, const Token& token, const char* why);
// Calls the subject's `before_reading` for each name in the formula. Were that left to the parser, a
// chain of variables would pile the nesting of all their formulas on the stack.
void announce_names(const Formula& formula, Subject& subject);

}  // namespace sparkfield
