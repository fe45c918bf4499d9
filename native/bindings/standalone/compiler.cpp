// The compiler with its standalone back end, for web/src/compile. It is a module apart, which no page that
// plays an effect has to load.
#include <emscripten/bind.h>

#include "bindings/field_reader.hpp"
#include "compiler/compile.hpp"
#include "standalone/write.hpp"

namespace sparkfield::bindings {
namespace {

using emscripten::val;

// A `Written` of web/src/compile/supplied.d.ts.
val write_standalone(const val& source) {
  Effect effect{.is_standalone = true};
  const bool is_read = FieldReader(source).read(effect);
  // There is no world whose colliders could take their place.
  for (ParticleType& type : effect.particles) {
    for (Collider& collider : type.colliders) collider.fallback = false;
  }
  const Result<CompiledEffect> compiled = is_read ? compile_effect(std::move(effect), {})
                                                  : Result<CompiledEffect>::failure(Status::out_of_memory);
  val written = val::object();
  if (compiled) written.set("json", standalone::write(compiled.value));
  written.set("isPastLimit", compiled.status == Status::limit_exceeded);
  written.set("problem", compiled.problem);
  written.set("path", compiled.path);
  written.set("column", compiled.column);
  return written;
}

}  // namespace

EMSCRIPTEN_BINDINGS(compiler) { emscripten::function("writeStandalone", &write_standalone); }

}  // namespace sparkfield::bindings
