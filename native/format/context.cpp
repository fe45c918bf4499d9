// How each form of a value becomes nodes.
#include "format/context.hpp"

#include "format/formula.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

constexpr std::array built_in_names{
    "age",        "life",     "progress", "position",      "velocity",    "speed",
    "rotation",   "spin",     "index",    "count",         "time",        "dt",
    "viewCenter", "viewSize", "pointer",  "hasPointer",    "pointerDown", "surfaceNormal",
    "uv",         "normal",   "toCamera", "pixelPosition", "screenUv"};

template <class F>
Term each_part(Term::Type type, F f) {
  Term term;
  term.type = type;
  for (std::size_t part = 0; part < term.size(); ++part) term.parts[part] = f(part);
  return term;
}

// The bounds are uniforms, so that fields with different ones can share a structure.
Number within(Number x, const Value::Binding& bound) {
  return clamp(x, program::uniform(bound.min, &bound.min), program::uniform(bound.max, &bound.max));
}

// The tangent where a segment of a curve meets its neighbour, times the segment's span. Segment k ends at key
// k. It is Fritsch and Butland's mean of the two slopes, with which the curve never passes its keys.
Number tangent_of(const Value& curve, std::span<const Term> keys, std::size_t part, std::size_t segment,
                  std::size_t neighbour) {
  const auto span_of = [&](std::size_t k) {
    return k == 0 || k == keys.size() ? 0 : curve.key_times[k] - curve.key_times[k - 1];
  };
  const auto rise_of = [&](std::size_t k) { return keys[k][part] - keys[k - 1][part]; };
  const float own = span_of(segment);
  const float other = span_of(neighbour);
  const Number rise = rise_of(segment);
  if (other < 1e-6F) return rise;
  const auto weight = [&](float number, std::uint32_t which) {
    return program::uniform(number / (3 * (own + other)), &curve.key_times[segment], 2 * neighbour + which);
  };
  const Number mean = 1 / (weight(own + 2 * other, 0) / rise +
                           weight((2 * own + other) * other / own, 1) / rise_of(neighbour));
  return select(rise * rise_of(neighbour) > 0, mean, 0);
}

Formula formula_of(const Value& value) { return {value.name, value.bound.path, value.bound.salt}; }

}  // namespace

Term hold_within(Term term, float min, float max) {
  return each_part(term.type, [&](std::size_t c) {
    return select(is_finite(term[c]), clamp(term[c], min, max), clamp(Number(), min, max));
  });
}

Context::Context(EffectScope& scope) : scope(&scope) {
  for (const char* text : built_in_names) names.push_back({text});
  (*this)[position] = (*this)[velocity] = Number3{};
  names[life].bounds = &rule::duration;
  for (const BuiltIn name : {position, velocity, rotation, spin}) names[name].bounds = &rule::any;
  (*this)[surface_normal] = Number3{0, 1, 0};
  for (std::size_t name = uv; name <= screen_uv; ++name)
    names[name].absence =
        "there is no pixel; only a look's color, opacity, intensity and distortion have one";
  names[normal].absence = "there is no pixel; that of a surface that was hit is surfaceNormal";
}

void Context::set_velocity(const Number3& local) {
  (*this)[velocity] = local;
  (*this)[speed] = length(local);
}

Number Context::draw(Bits salt) const { return program::draw(key + salt); }

// A 0 switches a term off, so it belongs to the structure. Every other number can change with no compiling.
Number Context::literal(const float& number) const {
  return number == 0 && !pads_curves ? Number() : program::uniform(number, &number);
}

Number Context::number(const Value& value) { return lower(value, Term::Type::number)[0]; }

Color Context::color(const Value& value) { return lower(value, Term::Type::color).parts; }

Number3 Context::vector(const Vector& entries) {
  if (!is_one_formula(entries)) return {number(entries[0]), number(entries[1]), number(entries[2])};
  return own_part(entries[0], Term::Type::vector).vector();
}

Number3 Context::flat_vector(const Vector& entries) {
  if (!is_one_formula(entries)) return vector(entries);
  const Value::Binding& bound = entries[0].bound;
  return hold_within(record_formula(formula_of(entries[0]), *this, std::nullopt), bound.min, bound.max)
      .vector();
}

Term Context::initial(const Variable& variable) {
  const Value& first = variable.value[0];
  if (variable.size == 3) return vector(variable.value);
  if (first.form != Value::Form::formula || !first.factor.empty()) return number(first);
  return hold_within(record_formula(formula_of(first), *this, std::nullopt), first.bound.min,
                     first.bound.max);
}

Term Context::lower(const Value& value, Term::Type type) {
  const Term own = own_part(value, type);
  if (value.factor.empty()) return own;
  const Term factor = lower(value.factor[0], type);
  return each_part(type, [&](std::size_t c) { return within(own[c] * factor[c], value.bound); });
}

Term Context::own_part(const Value& value, Term::Type type) {
  const Value::Binding& bound = value.bound;
  const auto roll = [&] { return draw(program::uniform_bits(bound.salt, nullptr, bound.salt)); };
  switch (value.form) {
    case Value::Form::constant:
      return each_part(type, [&](std::size_t c) { return literal(value.constant[c]); });
    case Value::Form::param:
      return each_part(type, [&](std::size_t c) { return within(param(bound.param + c), bound); });
    case Value::Form::range: {
      const Term low = lower(value.parts[0], type);
      const Term high = lower(value.parts[1], type);
      return each_part(type, [&](std::size_t c) { return mix(low[c], high[c], roll()); });
    }
    case Value::Form::pick: {
      Term picked = lower(value.parts[0], type);
      for (std::size_t k = 1; k < value.parts.size(); ++k) {
        const Term option = lower(value.parts[k], type);
        const Truth is_earlier = roll() < static_cast<float>(k) / static_cast<float>(value.parts.size());
        picked = each_part(type, [&](std::size_t c) { return select(is_earlier, picked[c], option[c]); });
      }
      return picked;
    }
    case Value::Form::listed: {
      const Number option = floor(roll() * list_entry(bound.param, 0));
      const float channels = type == Term::Type::color ? 4 : 1;
      return each_part(type, [&](std::size_t c) {
        return list_entry(bound.param, option * channels + static_cast<float>(1 + c));
      });
    }
    case Value::Form::over_life:
      return follow_curve(value, type);
    case Value::Form::formula:
      return hold_within(record_formula(formula_of(value), *this, type), bound.min, bound.max);
  }
  return {};
}

// Each segment adds its rise as far as the particle has come through it, so there is no search.
Term Context::follow_curve(const Value& curve, Term::Type type) {
  // Each ease is a cubic, t (a + t (b + t c)). A step is a jump at each key. A smooth curve adds its
  // tangents.
  static constexpr std::array<Vec3, 6> cubics{
      {{1, 0, 0}, {0, 1, 0}, {2, -1, 0}, {0, 3, -2}, {1, 0, 0}, {0, 3, -2}}};
  const Vec3& cubic = cubics[static_cast<std::size_t>(curve.ease)];
  std::uint32_t uniforms = 0;
  const auto uniform = [&](float number) { return program::uniform(number, &curve.key_times, uniforms++); };
  const auto of_shape = [&](float number) { return pads_curves ? uniform(number) : Number(number); };
  const Number3 ease{of_shape(cubic[0]), of_shape(cubic[1]), of_shape(cubic[2])};

  const std::size_t last = curve.parts.size() - 1;
  const std::size_t segments = pads_curves ? (std::max<std::size_t>(last, 1) + 3) / 4 * 4 : last;
  List<Term> keys;
  for (const Value& part : curve.parts) keys.push_back(lower(part, type));
  Term sum = keys[0];
  for (std::size_t k = 1; k <= segments; ++k) {
    const float start = curve.key_times[std::min(k - 1, last)];
    const float end = curve.key_times[std::min(k, last)];
    const bool is_jump = curve.ease == Ease::step || end - start < 1e-6F;
    const Number from = uniform(is_jump ? end : start);
    const Number steepness = uniform(is_jump ? 1e30F : 1 / (end - start));
    const Number t = clamp(((*this)[progress][0] - from) * steepness + of_shape(is_jump ? 1 : 0), 0, 1);
    const Number share = t * (ease.x + t * (ease.y + t * ease.z));
    sum = each_part(type, [&](std::size_t c) {
      const Number rise = k <= last ? keys[k][c] - keys[k - 1][c] : uniform(0);
      if (curve.ease != Ease::smooth || is_jump) return sum[c] + rise * share;
      const Number leaving = tangent_of(curve, keys, c, k, k - 1);
      const Number arriving = tangent_of(curve, keys, c, k, k + 1);
      return sum[c] + rise * share + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
    });
  }
  // Rounding may leave the sum a hair outside its keys.
  return each_part(
      type, [&](std::size_t c) { return max(program::uniform(curve.bound.min, &curve.bound), sum[c]); });
}

}  // namespace sparkfield
