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
  entry->image = {.texture = entry->texture.name(),
                  .width = static_cast<float>(bitmap->width()),
                  .height = static_cast<float>(bitmap->height())};
  return &entry->image;
}

}  // namespace sparkfield::render
