// The textures of the images that formulas read for each pixel.
#pragma once

#include "compiled/bitmap.hpp"
#include "webgl/image.hpp"
#include "webgl/texture.hpp"

namespace sparkfield::render {

class BitmapTextures {
 public:
  // Null until its pixels have come. Valid until the next call.
  const Image* find(const std::shared_ptr<const Bitmap>& bitmap);
  // Frees those of the effects that are gone.
  void end_frame() {
    entries_.erase_if([](const Entry& entry) { return entry.bitmap.expired(); });
  }

 private:
  struct Entry {
    std::weak_ptr<const Bitmap> bitmap;
    std::uint64_t version = 0;
    Texture texture{};
    Image image{};
  };

  List<Entry> entries_;
};

}  // namespace sparkfield::render
