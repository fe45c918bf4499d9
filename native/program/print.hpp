#pragma once

#include <functional>
#include <string>

#include "program/code.hpp"

namespace sparkfield::program {

// Gives the name of a slot. `op` tells an input from a plane or a table.
using SlotNamer = std::function<std::string(Op op, Slot slot)>;

// The code as text, an instruction a line. Uniforms are `u0`, `u1`, and the loop's registers `r0`, `r1`.
std::string print(const Code& code, const SlotNamer& name_of = {});

}  // namespace sparkfield::program
