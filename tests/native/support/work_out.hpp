#pragma once

#include <functional>

#include "program/number3.hpp"
#include "program/program.hpp"

namespace sparkfield {

using Columns = std::vector<std::vector<float>>;
using Symbols = std::vector<program::Number>;

// Records a function of some columns, runs it over their rows, and gives a column for each result.
inline Columns work_out(Columns columns, const std::function<Symbols(const Symbols&)>& function) {
  const std::size_t arguments = columns.size();
  const std::size_t rows = columns[0].size();
  program::Extract extract;
  const program::Recording recording(extract.graph);
  Symbols loads;
  for (program::Slot k = 0; k < arguments; ++k) loads.push_back(program::load(k));
  for (const program::Number result : function(loads)) {
    extract.outputs.push_back(program::store(columns.size(), result));
    columns.emplace_back();
  }
  for (std::vector<float>& column : columns) column.resize(rows + 4);

  program::Program program(extract);
  for (std::size_t k = 0; k < program.code().planes.size(); ++k)
    program.addresses()[k] = columns[program.code().planes[k]].data();
  program.prepare(nullptr);
  program.run(rows);
  for (std::vector<float>& column : columns) column.resize(rows);
  return {columns.begin() + static_cast<std::ptrdiff_t>(arguments), columns.end()};
}

}  // namespace sparkfield
