// Symbolic values. Arithmetic on them computes nothing: it records into the current graph.
#pragma once

#include "program/graph.hpp"

namespace sparkfield::program {

// Constructors are inline and call this. One that is out of line gives its result through memory.
NodeId constant_node(Type type, std::uint32_t bits);
NodeId constant_node(float number);

struct Number {
  NodeId id = Graph::zero;

  Number() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): equations read best with plain literals.
  Number(float constant) : id(constant_node(constant)) {}
  static Number of(NodeId id) {
    Number number;
    number.id = id;
    return number;
  }

  Rate rate() const { return Graph::current()[id].rate; }
  // Whether it is known to be 0 already.
  bool is_zero() const { return id == Graph::zero; }
};

inline bool differs_by_pixel(Number x) { return (x.rate() & rate::per_pixel) != 0; }

// An unsigned 32-bit integer, which wraps.
struct Bits {
  NodeId id;

  Bits(std::uint32_t constant)
      : id(constant_node(Type::bits, constant)) {}  // NOLINT(google-explicit-constructor)
  // The same 32 bits.
  explicit Bits(Number number) : id(number.id) {}
  Number as_number() const { return Number::of(id); }
};

struct Truth {
  NodeId id;

  explicit Truth(bool constant = false) : id(constant_node(Type::truth, constant ? ~0U : 0)) {}
  explicit Truth(Number lanes) : id(lanes.id) {}
  Number as_number() const { return Number::of(id); }
  // Whether it is known to be false already.
  bool is_never() const;
};

// Leaves. A uniform is known by where its value stands, and by `part` if several stand there. Were equal
// values merged, the structure would depend on which of them happen to be equal.
Number uniform(float value, const void* source, std::uint32_t part = 0);
Bits uniform_bits(std::uint32_t value, const void* source, std::uint32_t part = 0);
Number input(Slot slot, Type type = Type::number);
Number load(Slot plane, Rate rate = rate::per_lane_and_step, Type type = Type::number);
Bits load_bits(Slot plane, Rate rate = rate::per_lane_and_step);
// Entry `index` of a table, or entry `last` if that comes first. `rate` is that of the table's contents.
Number lookup(Slot table, Bits index, Bits last, Rate rate, Type type = Type::number);
// The same value under another rate, as a node of its own that a replacement can name.
Number relabel(Number x, Rate rate);

Output store(Slot plane, Number value);
Output flag(Slot plane, Truth value);

Number operator+(Number a, Number b);
Number operator-(Number a, Number b);
Number operator*(Number a, Number b);
Number operator/(Number a, Number b);
Number operator-(Number a);
Number sqrt(Number a);
Number abs(Number a);
Number floor(Number a);
Number round(Number a);
// These keep their first argument when either is NaN, so `clamp` turns NaN into `low`.
Number min(Number a, Number b);
Number max(Number a, Number b);
Number clamp(Number a, Number low, Number high);
Number mix(Number a, Number b, Number t);

Truth operator<(Number a, Number b);
Truth operator>(Number a, Number b);
Truth operator<=(Number a, Number b);
Truth operator>=(Number a, Number b);
Truth equal(Number a, Number b);
Truth operator&(Truth a, Truth b);
Truth operator|(Truth a, Truth b);
Truth operator~(Truth a);
Number select(Truth condition, Number yes, Number no);
Truth select(Truth condition, Truth yes, Truth no);
// A select for a condition that seldom holds and a `yes` that is costly.
Number rarely(Truth condition, Number yes, Number no);
Truth rarely(Truth condition, Truth yes, Truth no);

Bits operator+(Bits a, Bits b);
Bits operator-(Bits a, Bits b);
Bits operator*(Bits a, Bits b);
Bits operator&(Bits a, Bits b);
Bits operator|(Bits a, Bits b);
Bits operator^(Bits a, Bits b);
Bits operator<<(Bits a, int distance);
Bits operator>>(Bits a, int distance);
// The nearest integer. `a` must lie within 2^22 of zero.
Bits round_to_int(Number a);
// The bits are read as signed.
Number to_float(Bits a);

}  // namespace sparkfield::program
