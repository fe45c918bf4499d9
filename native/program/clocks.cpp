#include "program/clocks.hpp"

#include <optional>

#include "program/functions.hpp"

namespace sparkfield::program {
namespace {

// Up to here a clock's steps are a quarter of a millisecond.
constexpr float precise_seconds = 4096;

// rate * clock + rest
struct Linear {
  Number clock, rate, rest;
};

// `visits` bounds the search, since nodes are shared and a walk could meet each many times.
std::optional<Linear> find_clock(NodeId id, int& visits) {
  const Graph& graph = Graph::current();
  for (const Graph::Clock& clock : graph.clocks) {
    if (clock.rounded == id) return Linear{Number::of(id), 1, Number::of(clock.remainder)};
  }
  const Op op = graph[id].op;
  if (op < Op::add || op > Op::divide || --visits < 0) return {};

  const Number a = Number::of(graph[id].operands[0]);
  const Number b = Number::of(graph[id].operands[1]);
  const auto apply = [op](Number x, Number y) {
    return op == Op::add ? x + y : op == Op::subtract ? x - y : op == Op::multiply ? x * y : x / y;
  };
  const bool is_sum = op == Op::add || op == Op::subtract;
  if (const std::optional<Linear> x = find_clock(a.id, visits))
    return Linear{x->clock, is_sum ? x->rate : apply(x->rate, b), apply(x->rest, b)};
  if (const std::optional<Linear> y = op != Op::divide ? find_clock(b.id, visits) : std::nullopt)
    return Linear{y->clock, apply(is_sum ? Number() : a, y->rate), apply(a, y->rest)};
  return {};
}

Number within_period_after(float seconds, Number x, Number period) {
  int visits = 64;
  const std::optional<Linear> found = find_clock(x.id, visits);
  if (!found) return x;

  const auto [clock, rate, rest] = *found;
  const Number span = abs(period);
  const Number near = reduce_exactly(rate * clock, span) + (product_error(rate, clock) + rest);
  const Number placed = near - span * (floor(near / span) + select(x < 0, Number(1), 0));
  return rarely(clock > seconds, placed, x);
}

// The terms that the CPU works out are each put within the period, so that a pixel only has to add them. That
// holds from the start, since they reach it with fewer digits and its `sin` is rough far from 0.
Number terms_within_period(Number x, Number period, int depth) {
  if (!differs_by_pixel(x)) return within_period_after(0, x, period);
  const Node node = Graph::current()[x.id];
  if (depth == 0 || node.op < Op::add || node.op > Op::multiply) return x;
  Number a = Number::of(node.operands[0]);
  Number b = Number::of(node.operands[1]);
  if (node.op == Op::multiply) {
    if (differs_by_pixel(b)) std::swap(a, b);
    return differs_by_pixel(b) ? x : terms_within_period(a, period / max(abs(b), 1e-6F), depth - 1) * b;
  }
  a = terms_within_period(a, period, depth - 1);
  b = terms_within_period(b, period, depth - 1);
  return node.op == Op::add ? a + b : a - b;
}

}  // namespace

void declare_clock(Number rounded, Number remainder) {
  List<Graph::Clock>& clocks = Graph::current().clocks;
  for (const Graph::Clock& clock : clocks) {
    if (clock.rounded == rounded.id) return;
  }
  clocks.push_back({rounded.id, remainder.id});
}

Number within_period(Number x, Number period) {
  if (differs_by_pixel(period)) return x;
  if (differs_by_pixel(x)) return terms_within_period(x, period, 5);
  return within_period_after(precise_seconds, x, period);
}

}  // namespace sparkfield::program
