#include "standalone/neighbor_scripts.hpp"

#include "standalone/lone_play.hpp"

namespace sparkfield::standalone {
namespace {

using program::Op;
using program::Output;

Expression word_named(const char* pattern, std::size_t word, Type type) {
  return {fill_in(pattern, {std::to_string(word)}), type};
}

Type type_of(program::NodeId value) { return program::Graph::current()[value].type; }

}  // namespace

std::string gather_script(const Kind& kind, const NeighborPlan& plan, const EntryPoint& pass,
                          RecordLayout& layout) {
  NamedProgram p;
  const auto read = [&](Slot plane, Type type) {
    return p.read(plane == work::serial ? Expression{"j", type} : layout.name_of("d[i + $]", plane, type),
                  program::rate::per_lane_and_step);
  };
  for (const Output& output : copy_entry(p, kind, pass, read, Truth(true))) {
    for (std::size_t k = 0; k < operand_count(output.op); ++k) {
      const std::size_t word = shared_word(index_in_bank(output.plane)) + k;
      p.write(word_named("e[j + $]", word, type_of(output.values[k])), Number::of(output.values[k]));
    }
  }
  const auto [before, each] = p.in_js();
  return fill_in("(s, d, i, n, w, e, j) => {$for (; n--; i += w, j += $) {$}}",
                 {before, std::to_string(shared_word(plan.planes)), each});
}

std::string deliver_script(const NeighborPlan::Member& member, RecordLayout& layout) {
  std::string each;
  for (std::size_t k = 0; k < member.results.size(); ++k) {
    const std::size_t word = layout.word_of(slot_in(bank::results, k), Type::number);
    each += fill_in("d[i + $] = e[j + $];",
                    {std::to_string(word), std::to_string(shared_word(member.results[k]))});
  }
  return "(d, i, e, j) => {" + each + "}";
}

// In a pass of sums, the candidates take the place of the lanes. So all that is the particle's own is
// hoisted.
std::string pass_script(const Kind& kind, const EntryPoint& pass) {
  NamedProgram p;
  const bool has_sums = !pass.is_empty() && pass.outputs[0].op == Op::sum;
  const auto own = [&](Slot plane, Type type) {
    return p.read(word_named("d[i + $]", shared_word(index_in_bank(plane)), type),
                  has_sums ? program::rate::per_step : program::rate::per_lane_and_step);
  };
  const auto other = [&](Slot plane, Type type) {
    return p.read(word_named("d[c + $]", shared_word(index_in_bank(plane)), type),
                  program::rate::per_lane_and_step);
  };
  std::string zeros, stores;
  for (const Output& output : copy_entry(p, kind, pass, own, Truth(true), other)) {
    const std::size_t word = shared_word(index_in_bank(output.plane));
    const Expression stored = word_named("d[i + $]", word, type_of(output.values[0]));
    const Number value = Number::of(output.values[0]);
    if (!has_sums) {
      p.write(stored, value);
      continue;
    }
    const Expression total = word_named("sum$", word, Type::number);
    p.write(total, p.read(total, program::rate::per_lane_and_step) + value);
    zeros += fill_in("let $ = 0;", {total.text});
    stores += fill_in("$ = $;", {stored.text, total.text});
  }
  const auto [before, each] = p.in_js();
  if (!has_sums) return fill_in("(s, d, i, n, w) => {$for (; n--; i += w) {$}}", {before, each});
  return fill_in(
      "(s, d, i, n, w, e, j) => {for (; n--; i += w) {$$for (let m = e[j++]; m--;) {let c = e[j++];$}$}}",
      {before, zeros, each, stores});
}

}  // namespace sparkfield::standalone
