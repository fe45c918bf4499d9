// The types that several bindings use.
#include "bindings/js_types.hpp"

#include "effect/value.hpp"

namespace sparkfield::bindings {

EMSCRIPTEN_BINDINGS(js_types) {
  using emscripten::index;
  emscripten::register_type<FloatView>("Float32Array");
  emscripten::register_type<ByteView>("Uint8Array");
  emscripten::register_type<NumberList>("readonly number[]");

  emscripten::value_array<Vec3>("Vec3").element(index<0>()).element(index<1>()).element(index<2>());
  emscripten::value_array<Rgba>("Rgba")
      .element(index<0>())
      .element(index<1>())
      .element(index<2>())
      .element(index<3>());

  emscripten::enum_<Status>("Status")
      .value("ok", Status::ok)
      .value("invalidEffect", Status::invalid_effect)
      .value("invalidArgument", Status::invalid_argument)
      .value("limitExceeded", Status::limit_exceeded)
      .value("outOfMemory", Status::out_of_memory)
      .value("reentrantCall", Status::reentrant_call);
}

}  // namespace sparkfield::bindings
