#include "compiler/shading/choice.hpp"

#include "compiler/systems/frames.hpp"

namespace sparkfield::shading {
namespace {

SpriteOption only_option(const ShaderBuilder& s) {
  static constexpr std::array of_strips{Sprite::glow, Sprite::square, Sprite::image, Sprite::texture};
  if (!s.is(Material::Form::strip)) return {s.look.sprite, s.look.sides};
  return {of_strips[static_cast<std::size_t>(s.look.strip()->sprite)]};
}

}  // namespace

Choice::Choice(ShaderBuilder& s) {
  const bool is_strip = s.is(Material::Form::strip);
  const SpriteOption only = only_option(s);
  const auto options = is_strip || s.look.picks.empty() ? std::span(&only, 1) : std::span(s.look.picks);
  const Number picked =
      options.size() == 1 ? Number() : picked_sprite(s.import(s.work.sprites), s.attribute(Attribute::seed));

  std::size_t count = 0;
  for (const auto& [given, sides] : options) {
    const Sprite sprite = is_picture(given)           ? Sprite::image
                          : given == Sprite::triangle ? Sprite::polygon
                                                      : given;
    const std::size_t place = sprites_.find_or_add(sprite);
    const Truth is_earlier = picked < static_cast<float>(count++);
    place_ = select(is_earlier, place_, s.number(static_cast<float>(place)));
    const std::uint32_t own_detail = is_picture(given) ? pictures++ : given == Sprite::polygon ? sides : 3;
    detail = select(is_earlier, detail, s.number(static_cast<float>(own_detail)));
  }
  if (pictures > 1 && pictures == options.size()) detail = picked;
  is_hosted = only.sprite == Sprite::texture;
  if (pictures != 0)
    texture = s.texture({.number = is_strip ? s.look.strip()->image : s.look.image, .pictures = pictures});
}

Truth Choice::is(Sprite sprite) const {
  if (!may_be(sprite) || sprites_.size() == 1) return Truth(may_be(sprite));
  return equal(place_, static_cast<float>(std::ranges::find(sprites_, sprite) - sprites_.begin()));
}

}  // namespace sparkfield::shading
