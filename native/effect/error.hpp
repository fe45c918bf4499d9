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
  std::string problem{};  // "<path of the field>: <what was expected>".

  static Result failure(Status status, std::string problem = {}) { return {{}, status, std::move(problem)}; }
  explicit operator bool() const { return status == Status::ok; }
};

}  // namespace sparkfield
