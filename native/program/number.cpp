#include "program/number.hpp"

#include "math/simd.hpp"

namespace sparkfield::program {
namespace {

Number leaf(Op op, Type type, Rate rate, std::uint32_t detail) {
  return Number::of(Graph::current().add({op, type, rate, {}, detail}));
}

Number uniform_leaf(Type type, std::uint32_t value, const void* source, std::uint32_t part) {
  const std::uint64_t address = reinterpret_cast<std::uintptr_t>(source);
  const std::array identity{static_cast<NodeId>(address), static_cast<NodeId>(address >> 32U), part};
  return Number::of(Graph::current().add({Op::uniform, type, rate::constant, identity, value}));
}

Number node(Op op, Type type, NodeId a, NodeId b = 0, NodeId c = 0) {
  return Number::of(Graph::current().add({op, type, rate::constant, {a, b, c}}));
}

Number arithmetic(Op op, Number a, Number b = {}) { return node(op, Type::number, a.id, b.id); }
Truth logic(Op op, NodeId a, NodeId b = 0) { return Truth(node(op, Type::truth, a, b)); }
Bits integer(Op op, Bits a, Bits b) { return Bits(node(op, Type::bits, a.id, b.id)); }

Bits shift(Op op, Bits a, int distance) {
  if (distance == 0) return a;
  const Node shifted{op, Type::bits, rate::constant, {a.id}, static_cast<std::uint32_t>(distance)};
  return Bits(Number::of(Graph::current().add(shifted)));
}

Number choose(Op op, Truth condition, Number yes, Number no) {
  return node(op, Graph::current()[yes.id].type, condition.id, yes.id, no.id);
}

}  // namespace

NodeId constant_node(Type type, std::uint32_t bits) {
  return leaf(Op::constant, type, rate::constant, bits).id;
}
[[gnu::noinline]] NodeId constant_node(float number) {
  return constant_node(Type::number, std::bit_cast<std::uint32_t>(number));
}

bool Truth::is_never() const { return id == Truth(false).id; }

Number uniform(float value, const void* source, std::uint32_t part) {
  return uniform_leaf(Type::number, std::bit_cast<std::uint32_t>(value), source, part);
}
Bits uniform_bits(std::uint32_t value, const void* source, std::uint32_t part) {
  return Bits(uniform_leaf(Type::bits, value, source, part));
}
Number input(Slot slot, Type type) { return leaf(Op::input, type, rate::per_step, slot); }
Number load(Slot plane, Rate rate, Type type) { return leaf(Op::load, type, rate, plane); }

Bits load_bits(Slot plane, Rate rate) { return Bits(load(plane, rate, Type::bits)); }

Number lookup(Slot table, Bits index, Bits last, Rate rate, Type type) {
  // Tables are bound with the planes, so a look-up stays in the loop.
  const auto in_loop = static_cast<Rate>(rate | rate::per_lane);
  return Number::of(Graph::current().add({Op::lookup, type, in_loop, {index.id, last.id}, table}));
}

Number relabel(Number x, Rate rate) {
  Graph& graph = Graph::current();
  return Number::of(graph.add({Op::copy, graph[x.id].type, rate, {x.id}}));
}

Output store(Slot plane, Number value) { return {Op::store, plane, {value.id}}; }
Output flag(Slot plane, Truth value) { return {Op::flag, plane, {value.id}}; }

Number operator+(Number a, Number b) { return arithmetic(Op::add, a, b); }
Number operator-(Number a, Number b) { return arithmetic(Op::subtract, a, b); }
Number operator*(Number a, Number b) { return arithmetic(Op::multiply, a, b); }
Number operator/(Number a, Number b) { return arithmetic(Op::divide, a, b); }
Number operator-(Number a) { return Number() - a; }
Number sqrt(Number a) { return arithmetic(Op::sqrt, a); }
Number abs(Number a) { return arithmetic(Op::abs, a, Bits(0x7fffffffU).as_number()); }
Number floor(Number a) { return arithmetic(Op::floor, a); }
Number round(Number a) { return arithmetic(Op::round, a); }
Number min(Number a, Number b) { return arithmetic(Op::min, a, b); }
Number max(Number a, Number b) { return arithmetic(Op::max, a, b); }
Number clamp(Number a, Number low, Number high) { return min(high, max(low, a)); }
Number mix(Number a, Number b, Number t) { return a + (b - a) * t; }

Truth operator<(Number a, Number b) { return logic(Op::less, a.id, b.id); }
Truth operator>(Number a, Number b) { return b < a; }
Truth operator<=(Number a, Number b) { return logic(Op::at_most, a.id, b.id); }
Truth operator>=(Number a, Number b) { return b <= a; }
Truth equal(Number a, Number b) { return logic(Op::equal, a.id, b.id); }
Truth operator&(Truth a, Truth b) { return logic(Op::both, a.id, b.id); }
Truth operator|(Truth a, Truth b) { return logic(Op::either, a.id, b.id); }
Truth operator~(Truth a) { return logic(Op::negate, a.id); }
Number select(Truth condition, Number yes, Number no) { return choose(Op::select, condition, yes, no); }
Truth select(Truth condition, Truth yes, Truth no) {
  return Truth(select(condition, yes.as_number(), no.as_number()));
}
Number rarely(Truth condition, Number yes, Number no) { return choose(Op::rarely, condition, yes, no); }
Truth rarely(Truth condition, Truth yes, Truth no) {
  return Truth(rarely(condition, yes.as_number(), no.as_number()));
}

Bits operator+(Bits a, Bits b) { return integer(Op::add_bits, a, b); }
Bits operator-(Bits a, Bits b) { return integer(Op::subtract_bits, a, b); }
Bits operator*(Bits a, Bits b) { return integer(Op::multiply_bits, a, b); }
Bits operator&(Bits a, Bits b) { return integer(Op::and_bits, a, b); }
Bits operator|(Bits a, Bits b) { return integer(Op::or_bits, a, b); }
Bits operator^(Bits a, Bits b) { return integer(Op::xor_bits, a, b); }
Bits operator<<(Bits a, int distance) { return shift(Op::shift_left, a, distance); }
Bits operator>>(Bits a, int distance) { return shift(Op::shift_right, a, distance); }
Bits round_to_int(Number a) { return Bits(node(Op::to_bits, Type::bits, a.id, Number(rounder).id)); }
Number to_float(Bits a) { return node(Op::to_number, Type::number, a.id); }

}  // namespace sparkfield::program
