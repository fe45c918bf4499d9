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
  std::string problem{};  // A whole message: "<path>: <what was expected>".
  std::string path{};     // Of the field at fault, if there is one: "particles[1].look.size".

  static Result failure(Status status, std::string problem = {}, std::string path = {}) {
    return {{}, status, std::move(problem), std::move(path)};
  }
  explicit operator bool() const { return status == Status::ok; }
};

}  // namespace sparkfield
