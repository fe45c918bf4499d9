#include "program/functions.hpp"

#include <limits>
#include <numbers>

#include "math/random.hpp"
#include "math/trig.hpp"

namespace sparkfield::program {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

// The coefficients are those of 1, x, x^2 and so on.
Number polynomial(Number x, std::initializer_list<float> coefficients) {
  Number sum;
  for (auto c = std::rbegin(coefficients); c != std::rend(coefficients); ++c) sum = sum * x + *c;
  return sum;
}

// Two numbers of 12 bits each, whose products are exact (Dekker).
std::pair<Number, Number> halves_of(Number x) {
  const Number high = (Bits(x) & 0xfffff000U).as_number();
  return {high, x - high};
}

bool is_in_shader(Number x) { return (x.rate() & rate::in_shader) != 0; }

Number by_gpu(Op op, Number x) { return Number::of(Graph::current().add({.op = op, .operands = {x.id}})); }

// For a whole number from -126 to 127.
Number power_of_two(Number exponent) { return ((round_to_int(exponent) + 127U) << 23).as_number(); }

}  // namespace

Number side_of(Number x) { return select(x < 0, Number(-1), 1); }
Truth is_finite(Number x) { return abs(x) < infinity; }
Number draw(Bits key) { return to_float(scramble(key) >> 8) * 0x1p-24F; }

Number product_error(Number x, Number y) {
  const auto [x_high, x_low] = halves_of(x);
  const auto [y_high, y_low] = halves_of(y);
  return x_high * y_high - x * y + x_high * y_low + x_low * y_high + x_low * y_low;
}

Number reduce_exactly(Number x, Number y) {
  const auto [times_high, times_low] = halves_of(floor(x / y));
  const auto [y_high, y_low] = halves_of(y);
  return x - y_high * times_high - y_high * times_low - y_low * times_high - y_low * times_low;
}

Number hash_cell(Bits column, Bits row) {
  Bits mixed = (column * 0x9e3779b1U) ^ (row * 0x85ebca77U);
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6dU;
  return to_float(((mixed ^ (mixed >> 13)) * 0x297a2d39U) >> 8) * 0x1p-24F;
}

Number modulo(Number x, Number y) {
  const Number times = floor(x / y);
  // A quotient is right to 24 bits, so twice covers 48.
  const Truth is_large = max(abs(x), abs(times)) > 0x1p22F;
  const Number rest = rarely(is_large, reduce_exactly(reduce_exactly(x, y), y), x - y * times);
  const Number wrapped = select(rest * side_of(y) < 0, rest + y, rest);
  return select((abs(wrapped) >= abs(y)) | (wrapped * side_of(y) < 0), Number(), wrapped);
}

Number repeated(Number x) { return select(x > 0, x + floor(-x) + 1, x - floor(x)); }

Number sin(Number x) { return is_in_shader(x) ? by_gpu(Op::sin, x) : sin_turns(x * (1 / tau)); }
Number cos(Number x) { return is_in_shader(x) ? by_gpu(Op::cos, x) : cos_turns(x * (1 / tau)); }

// The smaller side over the larger is a slope within an eighth of a turn. Past tan(pi / 8) it is turned
// back by pi / 4, which leaves the series at most 0.414, where seven terms are within 2e-7.
Number atan2(Number y, Number x) {
  constexpr float pi = std::numbers::pi_v<float>;
  const Truth is_steep = abs(y) > abs(x);
  const Number smaller = select(is_steep, abs(x), abs(y));
  const Number larger = select(is_steep, abs(y), abs(x));
  const Truth is_turned = smaller > larger * 0.41421356F;
  const Number t = select(is_turned, smaller - larger, smaller) /
                   select(is_turned, smaller + larger, max(larger, std::numeric_limits<float>::min()));
  Number angle = t * polynomial(t * t, {1, -1.0F / 3, 1.0F / 5, -1.0F / 7, 1.0F / 9, -1.0F / 11, 1.0F / 13}) +
                 select(is_turned, Number(pi / 4), 0);
  angle = select(is_steep, pi / 2 - angle, angle);
  return select(x < 0, pi - angle, angle) * side_of(y);
}

// 2^x = 2^n e^r, with |r| <= ln(2) / 2. Below 2^-125 it gives 0, since denormal numbers are slow.
Number exp2(Number x) {
  if (is_in_shader(x)) return by_gpu(Op::exp2, x);
  const Number whole = round(clamp(x, -125, 128));
  const Number r = (min(x, 129) - whole) * std::numbers::ln2_v<float>;
  const Number series =
      polynomial(r, {1, 1, 1.0F / 2, 1.0F / 6, 1.0F / 24, 1.0F / 120, 1.0F / 720, 1.0F / 5040});
  return select(x < -125, Number(), (series + series) * power_of_two(whole - 1));
}

Number exp(Number x) { return exp2(x * std::numbers::log2e_v<float>); }

// x = 2^n m, with m within a factor sqrt(2) of 1. Then ln(m) = 2 atanh(s), for s = (m - 1) / (m + 1).
Number log2(Number x) {
  if (is_in_shader(x)) return by_gpu(Op::log2, x);
  constexpr std::uint32_t half_root_two = 0x3f3504f3;
  constexpr std::uint32_t one = 0x3f800000;
  const Bits shifted = Bits(max(std::numeric_limits<float>::min(), x)) + (one - half_root_two);
  const Number m = ((shifted & 0x7fffffU) + half_root_two).as_number();
  const Number s = (m - 1) / (m + 1);
  const Number series = s * polynomial(s * s, {1, 1.0F / 3, 1.0F / 5, 1.0F / 7, 1.0F / 9});
  const Number log = to_float((shifted >> 23) - 127U) + series * (2 * std::numbers::log2e_v<float>);
  const Number at_ends = select(equal(x, 0), Number(-infinity), select(x > 0, x, not_a_number));
  return select((x > 0) & (x < infinity), log, at_ends);
}

Number pow(Number base, Number exponent) {
  const Number half = exponent * 0.5F;
  const Number of_minus_one =
      select(equal(floor(exponent), exponent), select(equal(floor(half), half), Number(1), -1), not_a_number);
  const Number power = exp2(exponent * log2(abs(base))) * select(base < 0, of_minus_one, 1);
  return select(equal(exponent, 0), Number(1), power);
}

}  // namespace sparkfield::program
