// JavaScript values that cross as they are, each with the type that engine.d.ts gives it.
#pragma once

#include <emscripten/bind.h>

#include <span>

#include "base/result.hpp"

namespace sparkfield::bindings {

using emscripten::val;

// Views of the engine's memory. Growing the memory empties them.
EMSCRIPTEN_DECLARE_VAL_TYPE(FloatView);
EMSCRIPTEN_DECLARE_VAL_TYPE(ByteView);
EMSCRIPTEN_DECLARE_VAL_TYPE(NumberList);

template <class View, class T>
View view_of(std::span<const T> items) {
  return View(val(emscripten::typed_memory_view(items.size(), items.data())));
}

inline FloatView floats(std::span<const float> items) { return view_of<FloatView>(items); }

// For an array that JavaScript views by itself.
inline std::uint32_t address_of(const void* data) { return reinterpret_cast<std::uintptr_t>(data); }

// Embind wants a getter and a setter for each field, also of an object that crosses only one way.
template <class Owner, class Field>
Field no_getter(const Owner& /*owner*/) {
  return Field(val::undefined());
}

template <class Owner, class Field>
void no_setter(Owner& /*owner*/, const Field& /*field*/) {}

template <class T>
void bind_result(const char* name) {
  emscripten::value_object<Result<T>>(name)
      .field("status", &Result<T>::status)
      .field("value", &Result<T>::value);
}

}  // namespace sparkfield::bindings
