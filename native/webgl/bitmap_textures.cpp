#include "webgl/bitmap_textures.hpp"

namespace sparkfield::render {

const Image* BitmapTextures::find(const std::shared_ptr<const Bitmap>& bitmap) {
  if (!bitmap->has_come) return nullptr;
  Entry* entry =
      std::ranges::find_if(entries_, [&](const Entry& known) { return known.bitmap.lock() == bitmap; });
  if (entry == entries_.end()) entry = &entries_.emplace_back(Entry{bitmap});
  if (std::exchange(entry->version, bitmap->version) == bitmap->version) return &entry->image;

  entry->texture.bind(Unit::first);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(bitmap->width()),
               static_cast<GLsizei>(bitmap->height()), 0, GL_RGBA, GL_UNSIGNED_BYTE, &bitmap->words[1]);
  glGenerateMipmap(GL_TEXTURE_2D);
  set_sampling(GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
  const auto width = static_cast<float>(bitmap->width());
  const auto height = static_cast<float>(bitmap->height());
  // One cell, and one frame that is all of it.
  entry->image = {.texture = entry->texture.name(),
                  .sheet = {width, height, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 1}};
  return &entry->image;
}

}  // namespace sparkfield::render
