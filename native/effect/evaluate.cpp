#include "effect/evaluate.hpp"

namespace sparkfield {
namespace {

Lanes blend(float* out, std::size_t count, Lanes from, Lanes to, Lanes share) {
  return transform_to(
      out, count, [](Float4 a, Float4 b, Float4 t) { return mix(a, b, t); }, from, to, share);
}

Lanes take_where(float* out, std::size_t count, Lanes kept, Lanes taken, Lanes x, float reached) {
  const auto f = [&](Float4 a, Float4 b, Float4 at) { return select(at < reached, a, b); };
  return transform_to(out, count, f, kept, taken, x);
}

// Parameters and products are the only ways out of a field's bounds.
Lanes hold_within(float* out, std::size_t count, Lanes lanes, const Value::Binding& bound) {
  const Float4 low = bound.min;
  const Float4 high = bound.max;
  return transform_to(
      out, count, [=](Float4 x) { return clamp(x, low, high); }, lanes);
}

// Each ease is a cubic, t (a + t (b + t c)).
Lanes progress(float* out, std::size_t count, Lanes phase, float start, float end, Ease ease) {
  static constexpr std::array<Vec3, 4> cubics{{{1, 0, 0}, {0, 1, 0}, {2, -1, 0}, {0, 3, -2}}};
  const Vec3 k = cubics[static_cast<std::size_t>(ease)];
  const float rate = 1 / (end - start);
  const auto f = [=](Float4 at) {
    const Float4 t = clamp((at - start) * rate, 0, 1);
    return t * (k[0] + t * (k[1] + t * k[2]));
  };
  return transform_to(out, count, f, phase);
}

// A segment that a particle has passed leaves its last key, so blending through them all in order
// finds the right one with no search.
Lanes follow_curve(float* out, const Value& curve, const Subjects& s, std::size_t channel) {
  const Lanes phase = s.phase();
  Lanes result = evaluate(curve.parts[0], s, channel);
  for (std::size_t k = 1; k < curve.parts.size(); ++k) {
    const Scratch scratch;
    const Lanes key = evaluate(curve.parts[k], s, channel);
    const float start = curve.key_times[k - 1];
    const float end = curve.key_times[k];
    if (curve.ease == Ease::step || end - start < 1e-6F) {
      result = take_where(out, s.count, result, key, phase, end);
    } else {
      const Lanes share = progress(Scratch::take(), s.count, phase, start, end, curve.ease);
      result = blend(out, s.count, result, key, share);
    }
  }
  return result;
}

Lanes pick_option(float* out, const Value& pick, const Subjects& s, std::size_t channel) {
  const Lanes roll = s.roll(pick.bound.salt);
  Lanes result = evaluate(pick.parts[0], s, channel);
  for (std::size_t k = 1; k < pick.parts.size(); ++k) {
    const Scratch scratch;
    const float from = static_cast<float>(k) / static_cast<float>(pick.parts.size());
    result = take_where(out, s.count, result, evaluate(pick.parts[k], s, channel), roll, from);
  }
  return result;
}

}  // namespace

Lanes3 Subjects::vector_of_play(std::size_t field) const {
  return {{of_play(field), of_play(field + 1), of_play(field + 2)}};
}

Frame Subjects::frame(std::size_t first_field) const {
  return {vector_of_play(first_field + field::origin),
          {vector_of_play(first_field + field::turn), of_play(first_field + field::turn + 3)},
          of_play(first_field + field::scale)};
}

Lanes Subjects::phase() const {
  const auto f = [](Float4 lived, Float4 span) { return clamp(lived / span, 0, 1); };
  return transform_to(Scratch::take(), count, f, age, life);
}

Lanes Subjects::roll(std::uint32_t salt) const {
  float* const out = Scratch::take();
  const Dice dice(seed, salt);
  const Word* const serials = serial;
  each_vector(count, [&](std::size_t i) { store(out + i, dice.roll(load(serials + i))); });
  return Lanes::of(out);
}

Lanes evaluate_own(const Value& value, const Subjects& s, std::size_t channel) {
  if (value.form == Value::Form::constant) return value.constant[channel];
  float* const out = Scratch::take();
  const Scratch scratch;
  Lanes result;
  if (value.form == Value::Form::range) {
    const Lanes low = evaluate(value.parts[0], s, channel);
    const Lanes high = evaluate(value.parts[1], s, channel);
    result = blend(out, s.count, low, high, s.roll(value.bound.salt));
  } else if (value.form == Value::Form::param) {
    result = hold_within(out, s.count, s.of_play(value.bound.field + channel), value.bound);
  } else if (value.form == Value::Form::over_life) {
    result = follow_curve(out, value, s, channel);
  } else {
    result = pick_option(out, value, s, channel);
  }
  if (!result.varies() || result.plane == out) return result;
  fill(out, s.count, result);  // A lone key or option, in a plane about to be freed.
  return Lanes::of(out);
}

Lanes evaluate_with_factor(const Value& value, const Subjects& s, std::size_t channel) {
  if (value.factor.empty()) return evaluate_own(value, s, channel);
  float* const out = Scratch::take();
  const Scratch scratch;
  const Lanes own = evaluate_own(value, s, channel);
  const Lanes product = multiply(out, s.count, own, evaluate(value.factor[0], s, channel));
  return hold_within(out, s.count, product, value.bound);
}

Lanes3 evaluate(const Vector& vector, const Subjects& s) {
  return {{evaluate(vector[0], s), evaluate(vector[1], s), evaluate(vector[2], s)}};
}

}  // namespace sparkfield
