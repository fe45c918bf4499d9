// Checks the arguments of a function or an operator in a formula, and records it.
#pragma once

#include "format/formula_reader.hpp"

namespace sparkfield {

Term record_call(FormulaReader& reader, const Token& name, std::span<const Term> arguments);

}  // namespace sparkfield
