#pragma once

#include "base/result.hpp"
#include "effect/effect.hpp"

namespace sparkfield {

// The rules between the fields of a look, which is at `path`. Its renderer relies on them.
Result<bool> check_look_rules(const Look& look, const Effect& effect, const std::string& path);

}  // namespace sparkfield
