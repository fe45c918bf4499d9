#include "compiler/shading/stages.hpp"

#include <bit>
#include <cmath>

#include "program/backends/interpreter.hpp"
#include "program/transplant.hpp"

namespace sparkfield::shading {
namespace {

// Neither language can write infinity.
bool is_number_of_look(const program::Node& node) {
  if (node.op != program::Op::constant) return node.rate == program::rate::constant;
  return node.type == program::Type::number && !std::isfinite(std::bit_cast<float>(node.detail));
}

class StageSplitter {
 public:
  explicit StageSplitter(ShaderBuilder& s) : s_(s) {}

  // The varyings are those that the stages before the vertex's have asked for.
  program::Code stage(shader::Bank bank, std::span<const Number> outputs) {
    const bool is_of_vertex = bank == shader::Bank::corner;
    List<Number> values(outputs.begin(), outputs.end());
    if (is_of_vertex) {
      s_.material.varyings = std::max<std::uint32_t>(1, (varyings_.size() + 3) / 4);
      varyings_.resize(std::size_t{4} * s_.material.varyings);
      for (const program::NodeId varying : varyings_) values.push_back(Number::of(varying));
    }

    program::Extract extract;
    extract.graph.grow(1024);
    const program::Recording recording(extract.graph);
    const auto is_cut = [&](const program::Node& node) {
      using namespace program::rate;
      return is_number_of_look(node) ||
             (!is_of_vertex && (node.rate & (per_vertex | per_pixel)) == per_vertex);
    };
    transplant(s_.graph, values,
               {is_cut, [&](program::NodeId id) { return stand_in(id); },
                [&](const program::Node& node) { return add(node); }});
    for (std::size_t k = 0; k < values.size(); ++k) {
      const bool is_varying = k >= outputs.size();
      extract.outputs.push_back(program::store(
          is_varying ? shader::slot_in(shader::Bank::varying, k - outputs.size()) : shader::slot_in(bank, k),
          values[k]));
    }
    return schedule(extract);
  }

  void work_out_numbers() {
    List<std::uint32_t> values(s_.graph.size());
    for (program::NodeId id = 0; id < s_.graph.size(); ++id) {
      const auto& [op, type, rate, operands, detail] = s_.graph[id];
      if (rate != program::rate::constant) continue;
      values[id] =
          operand_count(op) == 0
              ? detail
              : evaluate(op, {values[operands[0]], values[operands[1]], values[operands[2]]}, detail);
    }
    for (const program::NodeId number : numbers_) s_.material.numbers.push_back(values[number]);
  }

 private:
  Number stand_in(program::NodeId id) {
    using shader::Bank;
    if (is_number_of_look(s_.graph[id]))
      return program::load(shader::slot_in(Bank::number, numbers_.find_or_add(id)), program::rate::per_draw,
                           s_.graph[id].type);
    return carry_as_numbers(s_.graph, id, [&](Number number) {
      return program::load(shader::slot_in(Bank::varying, varyings_.find_or_add(number.id)),
                           program::rate::per_pixel);
    });
  }

  // Only the attributes that are read get a location.
  Number add(program::Node node) {
    const auto slot = static_cast<Slot>(node.detail);
    if (node.op == program::Op::load && shader::bank_of(slot) == shader::Bank::attribute) {
      const std::size_t named = shader::index_in_bank(slot);
      node.detail = shader::slot_in(shader::Bank::attribute,
                                    4 * s_.material.inputs.find_or_add(s_.inputs[named / 4]) + named % 4);
    }
    return add_node(node);
  }

  ShaderBuilder& s_;
  List<program::NodeId> numbers_, varyings_;
};

}  // namespace

void split_into_stages(ShaderBuilder& s, const Stages& stages) {
  StageSplitter splitter(s);
  s.material.blending = splitter.stage(shader::Bank::result, stages.result);
  s.material.surface = splitter.stage(shader::Bank::surface, stages.surface);
  s.material.vertex = splitter.stage(shader::Bank::corner, stages.corner);
  splitter.work_out_numbers();
}

}  // namespace sparkfield::shading
