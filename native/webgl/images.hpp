// The textures that the host has handed over, by the numbers that materials know them by.
#pragma once

#include "webgl/image.hpp"

namespace sparkfield::render {

class Images {
 public:
  void set(const Image& image) {
    Image* const known = find(image.number);
    Image& kept = known != nullptr ? *known : images_.emplace_back();
    // A host sets its own in every frame, so their frames keep their memory.
    List<float> frames = std::move(kept.frames);
    kept = image;
    kept.frames = std::move(frames);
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
