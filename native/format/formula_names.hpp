// What the names in a formula stand for.
#pragma once

#include "base/function_ref.hpp"
#include "format/formula_reader.hpp"

namespace sparkfield {

enum class Use : std::uint8_t { read, set };

// Null, after a mistake, if there is none or it has no meaning here.
Name* find_name(FormulaReader& reader, const Token& token, Use use);
// The value of a name that has just been taken. For `params`, it reads on.
Term read_name(FormulaReader& reader, const Token& token, FunctionRef<Term()> read_expression);
// What follows `sample(`, whose first argument is no value.
Term read_sample(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression);
// Likewise after `along(`.
Term read_along(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression);
// Fails if there is a `why`.
bool is_absent(FormulaReader& reader, const Token& token, const char* why);
// Calls `visit` with the place of each of the context's names that a formula anywhere in the value reads.
void for_each_name_in(const Value& value, Context& context, FunctionRef<void(std::size_t)> visit);

}  // namespace sparkfield
