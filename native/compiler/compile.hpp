#pragma once

#include "base/result.hpp"
#include "compiled/compiled_effect.hpp"
#include "effect/effect.hpp"

namespace sparkfield {

// Checks an effect, and compiles it for a world that has these components.
Result<CompiledEffect> compile_effect(Effect effect, const Registry& registry);

}  // namespace sparkfield
