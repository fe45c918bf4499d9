#include "effect/appearance.hpp"

namespace sparkfield {
namespace {

Word4 to_byte(Float4 channel) { return round_to_int(clamp(channel, 0, 1) * 255); }

}  // namespace

std::uint32_t pack_color(const float* rgba) {
  const Word4 bytes = to_byte(load(rgba));
  return bytes.raw[0] | bytes.raw[1] << 8U | bytes.raw[2] << 16U | bytes.raw[3] << 24U;
}

std::uint32_t multiply_colors(std::uint32_t a, std::uint32_t b) {
  std::uint32_t product = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    product |= ((a >> shift & 255U) * (b >> shift & 255U) + 127) / 255 << shift;
  }
  return product;
}

Appearance::Appearance(const Value& size, const Value& color, const Value& opacity) {
  split(size, Role::size);
  split(color, Role::color);
  split(opacity, Role::opacity);
}

void Appearance::split(const Value& value, Role role) {
  const bool is_neutral = value.form == Value::Form::constant && value.constant == Rgba{1, 1, 1, 1};
  if (!is_neutral) {
    const std::uint8_t own = value.bound.own;
    const When when = (own & ~on_life) == 0 ? baked : own == on_chance ? at_birth : each_frame;
    factors_.push_back({&value, role, when});
    (role == Role::size ? size_when_ : color_when_) |= when;
    draws_after_birth_ |= when == each_frame && (own & on_chance) != 0;
  }
  if (!value.factor.empty()) split(value.factor[0], role);
}

Lanes Appearance::size(std::uint8_t when, const Subjects& subjects, Lanes base) const {
  float* const out = Scratch::take();
  for (const Factor& factor : factors_) {
    if (factor.role != Role::size || (factor.when & when) == 0) continue;
    const Scratch scratch;
    const auto f = [](Float4 a, Float4 b) { return min(1e12F, a * b); };
    base = transform_to(out, subjects.count, f, base, evaluate_own(*factor.value, subjects));
  }
  return base;
}

Lanes Appearance::channel(std::uint8_t when, const Subjects& subjects, std::size_t channel,
                          Lanes base) const {
  float* const out = Scratch::take();
  for (const Factor& factor : factors_) {
    const bool is_color = factor.role == Role::color;
    const bool applies = is_color || (factor.role == Role::opacity && channel == 3);
    if (!applies || (factor.when & when) == 0) continue;
    const Scratch scratch;
    const Lanes value = evaluate_own(*factor.value, subjects, is_color ? channel : 0);
    base = multiply(out, subjects.count, base, value);
  }
  return base;
}

void Appearance::color(std::uint8_t when, const Subjects& subjects, const Word* base, Word* out) const {
  const Scratch scratch;
  const std::size_t count = subjects.count;
  std::size_t chosen = 0;
  const Factor* last = nullptr;
  for (const Factor& factor : factors_) {
    if (factor.role == Role::size || (factor.when & when) == 0) continue;
    ++chosen;
    last = &factor;
  }
  if (chosen == 0) {
    each_vector(count, [&](std::size_t i) { store(out + i, base != nullptr ? load(base + i) : white); });
    return;
  }
  if (chosen == 1 && base == nullptr && last->role == Role::color &&
      last->value->form == Value::Form::param) {
    const Lanes packed = subjects.of_play(last->value->bound.field + field::packed_color);
    each_vector(count, [&](std::size_t i) { store(out + i, as_words(packed.at(i))); });
    return;
  }
  Word* const packed = words(Scratch::take());
  for (int c = 0; c < 4; ++c) {
    const Scratch channel_scratch;
    const Lanes factor = channel(when, subjects, c, 1);
    each_vector(count, [&](std::size_t i) {
      const Float4 start = base != nullptr ? to_float(load(base + i) >> (8 * c) & 255U) * (1.0F / 255) : 1;
      const Word4 byte = to_byte(start * factor.at(i)) << (8 * c);
      store((c == 3 ? out : packed) + i, c == 0 ? byte : load(packed + i) | byte);
    });
  }
}

void Appearance::bake(Curves& curves) const {
  const Scratch scratch;
  float* const steps = Scratch::take();
  for (std::size_t i = 0; i < Curves::samples; ++i) steps[i] = static_cast<float>(i);
  const Subjects samples{Curves::samples, Lanes::of(steps), Curves::samples - 1.0F};

  fill(curves.size.data(), Curves::samples, size(baked, samples, 1));
  for (std::size_t c = 0; c < 4; ++c) {
    const Lanes values = channel(baked, samples, c, 1);
    for (std::size_t i = 0; i < Curves::samples; ++i) curves.color[i][c] = values[i];
  }
}

}  // namespace sparkfield
