#include "format/formula_functions.hpp"

#include <numbers>

#include "program/functions.hpp"
#include "program/noise.hpp"

namespace sparkfield {
namespace {

Number truncate(Number x) { return select(x < 0, -floor(-x), floor(x)); }
Number natural_log(Number x) { return log2(x) * std::numbers::ln2_v<float>; }

Number other_side(Number x) { return sqrt((1 - x) * (1 + x)); }
Number magnitude(const Arguments& a) { return a.type == Term::Type::number ? abs(a[0]) : sqrt(a.dot(0, 0)); }

Number distance(const Arguments& a) {
  Term difference = a.terms[0];
  difference.type = a.type;
  for (std::size_t c = 0; c < difference.size(); ++c) difference.parts[c] = a.terms[0][c] - a.terms[1][c];
  return magnitude({{&difference, 1}, a.type, a.seed});
}

Number smoothstep(const Arguments& a) {
  const Number t = min(max((a[2] - a[0]) / (a[1] - a[0]), 0), 1);
  return t * t * (3 - 2 * t);
}

Number refract(const Arguments& a) {
  const Number cosine = a.dot(0, 1);
  const Number k = 1 - a[2] * a[2] * (1 - cosine * cosine);
  return select(k < 0, Number(), a[2] * a[0] - (a[2] * cosine + sqrt(k)) * a[1]);
}

Number given_or_one(const Arguments& a) { return a.part < a.terms.size() ? a.terms[a.part][0] : 1; }

// As CSS Color 4 defines it, with the hue in degrees.
Number hsl(const Arguments& a) {
  if (a.part == 3) return given_or_one(a);
  const Number lightness = clamp(a.terms[2][0], 0, 1);
  const Number turned = a.terms[0][0] * (1.0F / 30) + static_cast<float>(a.part * 8 % 12);
  const Number sector = turned - 12 * floor(turned / 12);
  const Number swing = clamp(a.terms[1][0], 0, 1) * min(lightness, 1 - lightness);
  return lightness - swing * clamp(min(sector - 3, 9 - sector), -1, 1);
}

Number noise(const Arguments& a) {
  const auto& [x, y, z, unused] = a.terms[0].parts;
  return value_noise({x, y, z}, a.seed);
}

using enum Function::Takes;
using A = const Arguments&;

constexpr Function functions[] = {
    {"+", "", any, 2, 2, [](A a) { return a[0] + a[1]; }},
    {"-", "", any, 2, 2, [](A a) { return a[0] - a[1]; }},
    {"*", "", any, 2, 2, [](A a) { return a[0] * a[1]; }},
    {"/", "", any, 2, 2, [](A a) { return a[0] / a[1]; }},
    {"%", "", any, 2, 2, [](A a) { return side_of(a[0]) * modulo(abs(a[0]), abs(a[1])); }},
    {"**", "", any, 2, 2, [](A a) { return pow(a[0], a[1]); }},

    {"radians", "degrees", any, 1, 1, [](A a) { return a[0] * (std::numbers::pi_v<float> / 180); }},
    {"degrees", "radians", any, 1, 1, [](A a) { return a[0] * (180 / std::numbers::pi_v<float>); }},
    {"sin", "x", any, 1, 1, [](A a) { return sin(a[0]); }},
    {"cos", "x", any, 1, 1, [](A a) { return cos(a[0]); }},
    {"tan", "x", any, 1, 1, [](A a) { return sin(a[0]) / cos(a[0]); }},
    {"asin", "x", any, 1, 1, [](A a) { return atan2(a[0], other_side(a[0])); }},
    {"acos", "x", any, 1, 1, [](A a) { return atan2(other_side(a[0]), a[0]); }},
    {"atan", "y, x?", any, 1, 2, [](A a) { return atan2(a[0], a.terms.size() == 1 ? 1 : a[1]); }},
    {"atan2", "y, x", any, 2, 2, [](A a) { return atan2(a[0], a[1]); }},
    {"sinh", "x", any, 1, 1, [](A a) { return (exp(a[0]) - exp(-a[0])) * 0.5F; }},
    {"cosh", "x", any, 1, 1, [](A a) { return (exp(a[0]) + exp(-a[0])) * 0.5F; }},
    {"tanh", "x", any, 1, 1, [](A a) { return 1 - 2 / (exp(a[0] + a[0]) + 1); }},
    {"asinh", "x", any, 1, 1,
     [](A a) { return natural_log(abs(a[0]) + sqrt(a[0] * a[0] + 1)) * side_of(a[0]); }},
    {"acosh", "x", any, 1, 1, [](A a) { return natural_log(a[0] + sqrt((a[0] - 1) * (a[0] + 1))); }},
    {"atanh", "x", any, 1, 1, [](A a) { return natural_log((1 + a[0]) / (1 - a[0])) * 0.5F; }},

    {"pow", "x, y", any, 2, 2, [](A a) { return pow(a[0], a[1]); }},
    {"exp", "x", any, 1, 1, [](A a) { return exp(a[0]); }},
    {"exp2", "x", any, 1, 1, [](A a) { return exp2(a[0]); }},
    {"log", "x", any, 1, 1, [](A a) { return natural_log(a[0]); }},
    {"log2", "x", any, 1, 1, [](A a) { return log2(a[0]); }},
    {"sqrt", "x", any, 1, 1, [](A a) { return sqrt(a[0]); }},
    {"inversesqrt", "x", any, 1, 1, [](A a) { return 1 / sqrt(a[0]); }},

    {"abs", "x", any, 1, 1, [](A a) { return abs(a[0]); }},
    {"sign", "x", any, 1, 1, [](A a) { return select(abs(a[0]) > 0, side_of(a[0]), a[0]); }},
    {"floor", "x", any, 1, 1, [](A a) { return floor(a[0]); }},
    {"ceil", "x", any, 1, 1, [](A a) { return -floor(-a[0]); }},
    {"trunc", "x", any, 1, 1, [](A a) { return truncate(a[0]); }},
    {"round", "x", any, 1, 1,
     [](A a) { return round(a[0]) + select(a[0] - round(a[0]) >= 0.5F, Number(1), 0); }},
    {"roundEven", "x", any, 1, 1, [](A a) { return round(a[0]); }},
    {"fract", "x", any, 1, 1, [](A a) { return min(a[0] - floor(a[0]), 1 - 0x1p-24F); }},
    {"mod", "x, y", any, 2, 2, [](A a) { return modulo(a[0], a[1]); }},
    {"min", "x, y", any, 2, 2, [](A a) { return min(a[0], a[1]); }},
    {"max", "x, y", any, 2, 2, [](A a) { return max(a[0], a[1]); }},
    {"clamp", "x, low, high", any, 3, 3, [](A a) { return min(max(a[0], a[1]), a[2]); }},
    {"mix", "x, y, share", any, 3, 3, [](A a) { return mix(a[0], a[1], a[2]); }},
    {"step", "edge, x", any, 2, 2, [](A a) { return select(a[1] < a[0], Number(), 1); }},
    {"smoothstep", "low, high, x", any, 3, 3, smoothstep},

    {"length", "v", any_to_one, 1, 1, magnitude},
    {"distance", "a, b", any_to_one, 2, 2, distance},
    {"dot", "a, b", any_to_one, 2, 2, [](A a) { return a.dot(0, 1); }},
    {"cross", "a, b", vectors, 2, 2, [](A a) { return cross(a.vector(0), a.vector(1))[a.part]; }},
    {"normalize", "v", any, 1, 1, [](A a) { return a[0] * (1 / max(magnitude(a), program::tiny)); }},
    {"faceforward", "n, i, reference", any, 3, 3, [](A a) { return select(a.dot(2, 1) < 0, a[0], -a[0]); }},
    {"reflect", "i, n", any, 2, 2, [](A a) { return a[0] - 2 * a.dot(0, 1) * a[1]; }},
    {"refract", "i, n, ratio", any, 3, 3, refract},

    {"vec2", "x, y", parts, 2, 2, given_or_one, Term::Type::pair},
    {"vec3", "x, y, z", parts, 3, 3, given_or_one, Term::Type::vector},
    {"rgb", "red, green, blue, alpha?", parts, 3, 4, given_or_one, Term::Type::color},
    {"hsl", "hue, saturation, lightness, alpha?", parts, 3, 4, hsl, Term::Type::color},
    {"noise", "point", point, 1, 1, noise},
    {"curl", "point", vectors, 1, 1, [](A a) { return curl_noise(a.vector(0), a.seed)[a.part]; }},
};

}  // namespace

Number Arguments::dot(std::size_t a, std::size_t b) const {
  Number sum;
  for (std::size_t c = 0; c < static_cast<std::size_t>(type); ++c) sum = sum + terms[a][c] * terms[b][c];
  return sum;
}

std::span<const Function> formula_functions() { return functions; }

const Function* find_function(std::string_view name) {
  for (const Function& function : functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

}  // namespace sparkfield
