#include "compiler/materials.hpp"

#include <atomic>
#include <bit>
#include <cmath>
#include <numbers>

#include "compiler/attributes.hpp"
#include "compiler/mesh_geometry.hpp"
#include "compiler/style.hpp"
#include "program/backends/glsl.hpp"

namespace sparkfield {
namespace {

constexpr std::uint32_t strip_steps = 3;  // Straight parts between two points of a strip.
// A stretch that turns a sprite along its velocity, and is too short to see.
constexpr float least_stretch = 1e-5F;

// The material's first fields in shaders/draw.glsl.
struct LookBlock {
  float aspect, intensity, stretch, tumble;
  float flicker, flicker_rate, frames, fps;
  std::uint32_t strip_points, is_additive, is_oriented, has_random_start;
};

LookBlock look_block(const Look& look, bool is_strip) {
  const bool has_surface = needs(look, Attribute::surface);
  const Flipbook& book = look.flipbook;
  return {
      .aspect = is_constant(look.aspect) ? look.aspect.constant[0] : 1,
      .intensity = has_surface ? 1 : look.intensity.constant[0],
      .stretch = std::max(has_surface ? 0 : look.stretch.constant[0],
                          look.facing == Look::Facing::velocity ? least_stretch : 0),
      .tumble = (tumbles_in_view(look) ? look.tumble : -look.tumble) * (std::numbers::pi_v<float> / 180),
      .flicker = look.flicker.amount,
      .flicker_rate = look.flicker.rate,
      .frames = static_cast<float>(book.frames > 0 ? book.frames : book.columns * book.rows),
      .fps = book.fps,
      .strip_points = is_strip ? look.strip()->points : 0,
      .is_additive = look.blend == Look::Blend::add,
      .is_oriented = look.facing == Look::Facing::up || look.facing == Look::Facing::direction ||
                     (look.facing == Look::Facing::upright && !is_strip),
      .has_random_start = book.random_start,
  };
}

template <class Block>
void append_block(List<std::uint32_t>& words, const Block& block) {
  static_assert(sizeof block % 16 == 0, "What follows starts on a vector");
  for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof block / 4>>(block))
    words.push_back(word);
}

// Gives how many vectors they take.
std::size_t append_vectors(List<std::uint32_t>& words, std::span<const std::uint32_t> numbers) {
  const std::size_t vectors = numbers.size() / 4 + 1;
  for (std::size_t k = 0; k < 4 * vectors; ++k) words.push_back(k < numbers.size() ? numbers[k] : 0);
  return vectors;
}

// A program holds the code of one family of sprites alone, which takes a quarter off its time to link.
Sprite family_of(Sprite sprite) {
  using enum Sprite;
  if (is_picture(sprite)) return image;
  return sprite == glow || sprite == smoke || sprite == bubble || sprite == none ? sprite : disc;
}

// A glowing strip goes by the number of `none`.
Sprite sprite_of(const Trail& strip) {
  static constexpr std::array sprites{Sprite::none, Sprite::square, Sprite::image, Sprite::texture};
  return sprites[static_cast<std::size_t>(strip.sprite)];
}

// The `options` of shaders/draw.glsl.
void append_options(List<std::uint32_t>& words, std::span<const SpriteOption> picks, SpriteOption only) {
  std::uint32_t pictures = 0;
  const auto add = [&](SpriteOption option) {
    const auto [sprite, sides] = option;
    const std::uint32_t detail = is_picture(sprite) ? pictures++ : sprite == Sprite::polygon ? sides : 3;
    append_block(words, std::array{static_cast<std::uint32_t>(family_of(sprite)),
                                   static_cast<std::uint32_t>(sprite), detail, 0U});
  };
  for (const SpriteOption& option : picks) add(option);
  add(only);
}

std::string function_of(const Shading& shading, const std::string& name) {
  static constexpr std::array<program::Type, 6> numbers{};
  return "#define " + name + "_uniforms draw." + name + "Numbers\n" +
         emit_glsl(shading.code, {name, numbers, 1});
}

// `along_strip` is null but for a strip.
Material material_of(const Look& look, Material::Form form, const Shading& over_life,
                     const Shading* along_strip) {
  static std::atomic<std::uint32_t> last_key = 0;
  const bool is_strip = along_strip != nullptr;
  const auto picks = is_strip ? std::span<const SpriteOption>() : std::span(look.picks);
  const SpriteOption only =
      is_strip ? SpriteOption{sprite_of(*look.strip())} : SpriteOption{look.sprite, look.sides};

  Material material{.key = ++last_key,
                    .form = form,
                    .vertex_functions = function_of(over_life, "overLife"),
                    .is_styled = is_styled(look),
                    .reads_scene_depth = look.soft.has_value(),
                    .pictures = static_cast<std::uint32_t>(picks.size() + 1),
                    .blend = static_cast<Blend>(look.blend),
                    .writes_depth = form == Material::Form::mesh && look.is_solid()};
  if (is_picture(only.sprite)) material.image = is_strip ? look.strip()->image : look.image;
  if (is_strip) {
    material.vertices = 2 * (strip_steps + 1);
    material.vertex_functions += function_of(*along_strip, "alongStrip");
  } else if (form == Material::Form::mesh) {
    material.mesh = mesh_vertices(look);
    material.vertices = static_cast<std::uint32_t>(material.mesh.size());
  }

  List<std::uint32_t>& words = material.uniforms;
  append_block(words, look_block(look, is_strip));
  const std::size_t life_vectors = append_vectors(words, over_life.uniforms);
  const std::size_t strip_vectors =
      append_vectors(words, is_strip ? std::span(along_strip->uniforms) : std::span<const std::uint32_t>());
  append_options(words, picks, only);
  append_block(words, style_block(look, is_strip));

  const auto define = [&](const char* name, auto value) {
    material.constants +=
        std::string("const int ") + name + " = " + std::to_string(static_cast<int>(value)) + ";\n";
  };
  material.constants = is_strip && look.ribbon ? "#define IS_RIBBON 1\n" : "#define IS_RIBBON 0\n";
  define("FORM", form);
  define("FAMILY", family_of(only.sprite));
  define("PICKS", picks.size());
  define("LIFE_VECTORS", life_vectors);
  define("STRIP_VECTORS", strip_vectors);
  define("FLAGS", style_flags(look, is_strip));
  return material;
}

}  // namespace

Drawable drawable_of(const Look& look, const Widths& widths, const Shading& over_life,
                     const std::optional<Shading>& along_strip) {
  using enum Material::Form;
  Drawable drawable{.widths = widths,
                    .curves = over_life.samples,
                    .blend = static_cast<Blend>(look.blend),
                    .is_solid = look.is_solid(),
                    .is_sorted = look.sort,
                    .is_newest_behind = look.newest_behind,
                    .strip_points = along_strip ? look.strip()->points : 0};
  if (along_strip) drawable.materials.push_back(material_of(look, strip, over_life, &*along_strip));
  if (look.sprite != Sprite::none)
    drawable.materials.push_back(material_of(look, look.mesh ? mesh : sprite, over_life, nullptr));
  return drawable;
}

Drawable links_of(const Look& look, const Shading& plain) {
  const Look line{.blend = look.blend == Look::Blend::mixed ? Look::Blend::alpha : look.blend,
                  .sprite = Sprite::square};
  // A line runs from its position to that plus its velocity, and has a size and a colour.
  Drawable drawable{.widths = {4, 3, 1, 1}, .curves = plain.samples, .blend = static_cast<Blend>(line.blend)};
  drawable.materials.push_back(material_of(line, Material::Form::line, plain, nullptr));
  return drawable;
}

}  // namespace sparkfield
