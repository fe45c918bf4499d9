// The textures that the host has handed over, by the numbers that materials know them by.
#pragma once

#include "webgl/image.hpp"

namespace sparkfield::render {

class Images {
 public:
  // It is added if it is new.
  Image& operator[](std::uint32_t number) {
    Image* const known = find(number);
    return known != nullptr ? *known : images_.emplace_back(Image{number});
  }
  void drop(std::uint32_t number) {
    images_.erase_if([&](const Image& known) { return known.number == number; });
  }
  // Null if there is none.
  Image* find(std::uint32_t number) {
    Image* const found = std::ranges::find(images_, number, &Image::number);
    return found != images_.end() ? found : nullptr;
  }

 private:
  List<Image> images_;
};

}  // namespace sparkfield::render
