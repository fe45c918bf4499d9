// A kind's programs as JavaScript functions. Each is a `Program` of web/src/standalone/compiled.ts.
#pragma once

#include "compiled/compiled_effect.hpp"
#include "standalone/record_layout.hpp"
#include "standalone/shaders.hpp"

namespace sparkfield::standalone {

// The step, with the replacements of `replacing`. Those of packing are only the stored draws, so with them it
// serves the newborn too.
std::string step_script(const Kind& kind, const EntryPoint& replacing, RecordLayout& layout);
std::string refit_script(const Kind& kind, RecordLayout& layout);
std::string pack_script(const Kind& kind, RecordLayout& layout, std::span<const InstanceValue> values);

// The plane of an emitter that holds how many requests a source has of it in this step.
Slot turns_plane(const Source& source, std::size_t index);
// These two are of one request of source `index`. The first gives its count, and the second its particles, up
// to their first step.
std::string count_script(const Kind& emitter, std::size_t index, RecordLayout& layout);
std::string birth_script(const CompiledEffect& effect, const Kind& emitter, std::size_t index,
                         std::span<RecordLayout> layouts);
std::string start_script(const CompiledEffect& effect, RecordLayout& layout);

}  // namespace sparkfield::standalone
