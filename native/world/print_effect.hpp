// For tests, and for whoever debugs an effect. The wasm never calls it, so it leaves it out.
#pragma once

#include <string>

#include "runtime/loaded_effect.hpp"

namespace sparkfield {

// These show the programs as they run for one play that stands still, unturned and unscaled.
// Planes and inputs go by name, such as `velocity.y`, `extra[2]`, `dt` and `params.power`.
std::string print_entry(const CompiledEffect& effect, const EntryPoint& entry);
// Every entry of every kind, each under a line such as `spark: step`.
std::string print_effect(const CompiledEffect& effect);

}  // namespace sparkfield
