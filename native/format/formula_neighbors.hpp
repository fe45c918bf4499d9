// `sum`, `mean` and `other`.
#pragma once

#include "format/formula_reader.hpp"

namespace sparkfield {

// After the opening bracket of `sum` or `mean`.
Term read_sum(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression);
// After `other`.
Term read_other(FormulaReader& reader, const Token& other);

}  // namespace sparkfield
