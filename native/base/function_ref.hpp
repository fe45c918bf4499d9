#pragma once

#include <utility>

namespace sparkfield {

template <class Signature>
class FunctionRef;

// A callback as a parameter, like C++26's `std::function_ref`. It borrows, so it must not outlive the call.
// A `std::function` would bring code to copy and free each lambda.
template <class Given, class... Arguments>
class FunctionRef<Given(Arguments...)> {
 public:
  template <class Callable>
  FunctionRef(const Callable& callable)  // NOLINT(google-explicit-constructor)
      : callable_(static_cast<const void*>(&callable)),
        call_([](const void* held, Arguments... arguments) -> Given {
          return (*static_cast<const Callable*>(held))(std::forward<Arguments>(arguments)...);
        }) {}

  Given operator()(Arguments... arguments) const {
    return call_(callable_, std::forward<Arguments>(arguments)...);
  }

 private:
  const void* callable_;
  Given (*call_)(const void*, Arguments...);
};

}  // namespace sparkfield
