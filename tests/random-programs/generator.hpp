// Records random programs that between them use every operation.
#pragma once

#include <random>

#include "program/functions.hpp"
#include "program/noise.hpp"
#include "program/passes.hpp"

namespace sparkfield::program {

// A program's slots. Those before `results` are its inputs.
namespace slot {
enum : Slot { numbers = 0, bits = 3, results, bits_result = results + 3, flags, triples, quads, table, end };
}
inline constexpr std::uint32_t table_size = 8;
inline constexpr Slot input_count = 3;

class Generator {
 public:
  // A program for shaders keeps to what GLSL defines: finite numbers, and only stores and flags.
  Generator(std::uint32_t seed, bool for_shaders) : engine_(seed), for_shaders_(for_shaders) {}

  std::uint32_t below(std::size_t limit) { return engine_() % limit; }
  std::uint32_t word() { return engine_(); }
  float real() {
    static constexpr std::array edges{NAN,  INFINITY, -INFINITY, -0.0F,      0.0F,  0.5F,      -1.5F,
                                      2.5F, 1e-40F,   -3e38F,    8388607.5F, -5e9F, 4194303.5F};
    if (!for_shaders_ && below(5) == 0) return edges[below(edges.size())];
    return (static_cast<float>(below(1 << 20)) + 0.37F) * 0x1p-17F - 4;
  }

  Extract record() {
    Extract extract;
    const Recording recording(extract.graph);
    for (Slot k = 0; k < slot::bits; ++k) numbers_.push_back(load(k));
    bits_.emplace_back(load(slot::bits, rate::per_lane, Type::bits));
    truths_.push_back(numbers_[0] < numbers_[1]);
    grow(10 + below(70), 0);

    List<Output>& outputs = extract.outputs;
    for (Slot k = slot::results; k < slot::bits_result; ++k) outputs.push_back(store(k, number()));
    outputs.push_back(store(slot::bits_result, bits().as_number()));
    outputs.push_back(flag(slot::flags, truth()));
    if (for_shaders_) return extract;
    outputs.push_back(store(0, number()));
    // Two planes change places, so each store would spoil what a later output reads.
    outputs.push_back(store(1, load(2)));
    outputs.push_back(store(2, load(1)));
    outputs.push_back({Op::record3, slot::triples, {number().id, load(0).id, number().id}});
    outputs.push_back({Op::record4, slot::quads, {number().id, number().id, number().id, number().id}});
    return extract;
  }

 private:
  // Most often a recent one, so that the chains are long.
  template <class T>
  T among(const std::vector<T>& pool) {
    return pool[pool.size() - 1 - below(below(3) == 0 ? pool.size() : std::min<std::size_t>(4, pool.size()))];
  }
  Number number() { return among(numbers_); }
  Bits bits() { return among(bits_); }
  Truth truth() { return among(truths_); }

  void grow(std::size_t count, int depth) {
    for (; count != 0; --count) {
      const std::uint32_t sort = below(20);
      if (sort < 11) numbers_.push_back(new_number());
      if (sort >= 11 && sort < 15) bits_.push_back(new_bits());
      if (sort >= 15 && sort < 18) truths_.push_back(new_truth());
      if (sort >= 18 && depth < 3) add_block(depth);
    }
  }

  // Most blocks keep their values to themselves. The others share them with what follows.
  void add_block(int depth) {
    const Truth condition = below(2) == 0 ? load(below(slot::bits)) > 2.5F : truth();
    const std::size_t before = numbers_.size();
    grow(2 + below(8), depth + 1);
    const std::array yes{numbers_.back(), number()};
    if (below(4) != 0) numbers_.resize(before);
    for (const Number value : yes) numbers_.push_back(rarely(condition, value, number()));
  }

  Number new_number() {
    const Number a = number();
    const Number b = number();
    const Truth holds = truth();
    const Bits n = bits();
    const Number positive = for_shaders_ ? abs(b) + 0.25F : b;
    switch (below(24)) {
      case 0:
        return a * real();
      case 1:
        return uniform(real(), nullptr, ++tweaks_);
      case 2:
        return input(below(input_count));
      case 3:
        return sqrt(positive);
      case 4:
        return abs(a);
      case 5:
        return floor(a);
      case 6:
        return round(a);
      case 7:
        return to_float(n) * 0x1p-30F;
      case 8:
        return a - b;
      case 9:
        return a * b;
      case 10:
        return a / positive;
      case 11:
        return min(a, b);
      case 12:
        return max(a, b);
      case 13:
        return select(holds, a, b);
      case 14:
        return select(holds, a, 0);
      case 15:
        return lookup(slot::table, below(2) == 0 ? n : n >> 29, table_size - 1, rate::constant);
      case 16:
        return relabel(a, rate::per_lane_and_step);
      case 17:
        return function(a, positive, n);
      case 18:
        return load(below(slot::bits));
      default:
        return a + b;
    }
  }

  Number function(Number a, Number positive, Bits n) {
    switch (below(7)) {
      case 0:
        return sin(a);
      case 1:
        return atan2(a, positive);
      case 2:
        return exp(min(a, for_shaders_ ? 3 : 200));
      case 3:
        return log2(select(equal(positive, positive), positive, 1));
      case 4:
        return value_noise({a, positive, a * a}, n);
      case 5:
        return curl_noise({positive, a, 1}, n).y;
      default:
        return draw(n);
    }
  }

  Bits new_bits() {
    const Bits a = bits();
    const Bits b = bits();
    const Number x = number();
    switch (below(11)) {
      case 0:
        return a + b;
      case 1:
        return a - word();
      case 2:
        return a * b;
      case 3:
        return a & b;
      case 4:
        return a | b;
      case 5:
        return a ^ uniform_bits(word(), nullptr, ++tweaks_);
      case 6:
        return a << static_cast<int>(below(32));
      case 7:
        return a >> static_cast<int>(below(32));
      case 8:
        return round_to_int(clamp(x * 9, -4e6F, 4e6F));
      case 9:
        return Bits(select(truth(), a.as_number(), b.as_number()));
      // A NaN's payload differs among processors, so it must not become an integer.
      default:
        return Bits(select(equal(x, x), x, 1)) + 1U;
    }
  }

  Truth new_truth() {
    const Number a = number();
    const Number b = number();
    const Truth p = truth();
    const Truth q = truth();
    switch (below(8)) {
      case 0:
        return a <= b;
      case 1:
        return equal(floor(a), floor(b));
      case 2:
        return p & q;
      case 3:
        return p | q;
      case 4:
        return ~p;
      case 5:
        return rarely(p, a * a < b, q);
      default:
        return a < b;
    }
  }

  std::mt19937 engine_;
  bool for_shaders_;
  std::uint32_t tweaks_ = 0;
  std::vector<Number> numbers_;
  std::vector<Bits> bits_;
  std::vector<Truth> truths_;
};

}  // namespace sparkfield::program
