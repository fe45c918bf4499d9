#include "compiled/compiled_effect.hpp"
namespace sparkfield {

void CompiledEffect::recolor(const CompiledEffect& other) {
  for (Kind& kind : kinds) {
    const Kind& theirs = other.kinds[kind.index];
    for (std::size_t k = 0; k < kind.sources.size(); ++k)
      kind.sources[k].point_colors = theirs.sources[k].point_colors;
    if (!kind.look || !theirs.look) continue;
    for (std::size_t k = 0; k < kind.look->materials.size(); ++k) {
      Material& material = kind.look->materials[k] = theirs.look->materials[k];
      for (MaterialTexture& texture : material.textures) {
        if (texture.bitmap)
          texture.bitmap = images[std::ranges::find(other.images, texture.bitmap) - other.images.begin()];
      }
    }
  }
}

}  // namespace sparkfield
