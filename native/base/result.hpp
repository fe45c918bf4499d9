#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace sparkfield {

enum class Status : std::uint8_t {
  ok,
  invalid_effect,
  invalid_argument,
  limit_exceeded,
  out_of_memory,
  reentrant_call,  // The world was asked to change from inside one of its own systems.
};

// A value, or why there is none.
template <class T>
struct [[nodiscard]] Result {
  T value{};
  Status status = Status::ok;
  std::string problem{};     // A whole message: "<path>: <what was expected>".
  std::string path{};        // Of the field at fault, if there is one: "particles[1].look.size".
  std::uint32_t column = 0;  // Of the mistake in a formula, counted from 1.

  static Result failure(Status status, std::string problem = {}, std::string path = {}) {
    return {{}, status, std::move(problem), std::move(path)};
  }
  // The same failure, of another type.
  template <class Other>
  Result<Other> as() && {
    return {{}, status, std::move(problem), std::move(path), column};
  }
  explicit operator bool() const { return status == Status::ok; }
};

}  // namespace sparkfield
