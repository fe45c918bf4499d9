// JavaScript values that cross as they are, each with the type that engine.d.ts gives it.
#pragma once

#include <emscripten/bind.h>

#include <span>

#include "base/memory.hpp"
#include "base/result.hpp"
#include "spatial/affine.hpp"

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

// Copies a typed array. The list is left empty if memory has run out.
template <class T>
bool copy_into(List<T>& list, const val& array) {
  const auto count = array["length"].as<std::size_t>();
  const bool fits = has_memory_for(count * sizeof(T));
  list.resize(fits ? count : 0);
  if (fits) view_of<val>(std::span<const T>(list)).template call<void>("set", array);
  return fits;
}

// An empty list stands for none.
inline std::optional<ParentMatrix> parent_of(const NumberList& matrix) {
  const std::vector<double> numbers = emscripten::vecFromJSArray<double>(matrix);
  std::optional<ParentMatrix> parent;
  if (numbers.size() == std::tuple_size_v<ParentMatrix>) std::ranges::copy(numbers, parent.emplace().begin());
  return parent;
}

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
