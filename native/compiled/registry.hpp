// The components of one world: the built-in ones, then the user's own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compiled/components.hpp"

namespace sparkfield {

struct Registry {
  Layout layout = component::built_in_layout();
  List<std::string> custom_names;

  // The user's own, and the built-in ones that are open to user systems.
  std::optional<Component> find(std::string_view name) const {
    // In the order of their numbers.
    static constexpr std::array open{"age",      "life", "position", "velocity",
                                     "rotation", "spin", "size",     "color"};
    for (std::size_t c = 0; c < open.size(); ++c) {
      if (name == open[c]) return static_cast<Component>(c);
    }
    for (std::size_t i = 0; i < custom_names.size(); ++i) {
      if (name == custom_names[i]) return static_cast<Component>(component::first_custom + i);
    }
    return std::nullopt;
  }
};

}  // namespace sparkfield
