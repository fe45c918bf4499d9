// A standalone effect is one play in a world of its own. It is never turned, paused or rescaled, nothing
// coasts, and the picture is never behind the step. What is left of its inputs are the fields of `s`, an
// `Inputs` of web/src/standalone/inputs.ts.
#pragma once

#include <optional>
#include "compiled/kind.hpp"
#include "standalone/named_program.hpp"

namespace sparkfield::standalone {

using PlaneReader = FunctionRef<Number(Slot, Type)>;

// A field of `s`, or an entry of one.
Number state(NamedProgram& into, const char* field, Type type = Type::number);
Number state(NamedProgram& into, const char* field, std::size_t entry);

// Copies an entry point of a kind into a program, and gives its outputs there. A particle in local space
// follows its play only where that `is_moving`. In a sum, `other` reads the candidate.
List<program::Output> copy_entry(NamedProgram& into, const Kind& kind, const EntryPoint& entry,
                                 PlaneReader plane, Truth is_moving = Truth(false),
                                 std::optional<PlaneReader> other = {});

}  // namespace sparkfield::standalone
