#include "program/code.hpp"

#include <algorithm>

namespace sparkfield::program {
namespace {

constexpr std::uint32_t unset = UINT32_MAX;

// The nodes that are needed only where a truth holds. Blocks nest, and the first is the whole loop.
struct Block {
  std::uint32_t parent;
  NodeId condition;
  List<NodeId> nodes{};  // The last comes first, so that they are taken from the back.
};

// Until registers are given out, an instruction names nodes.
class Scheduler {
 public:
  explicit Scheduler(const Extract& extract)
      : graph_(extract.graph), block_of_(graph_.size(), unset), blocks_{{0, 0}} {
    find_blocks(extract.outputs);
    take_nodes(0, graph_.size());
    take_outputs(extract.outputs);
    give_uniforms();
    give_registers();
  }

  Code code;

 private:
  std::uint32_t block_within(std::uint32_t parent, NodeId condition) {
    for (std::uint32_t block = parent + 1; block < blocks_.size(); ++block) {
      if (blocks_[block].parent == parent && blocks_[block].condition == condition) return block;
    }
    blocks_.push_back({parent, condition});
    return static_cast<std::uint32_t>(blocks_.size() - 1);
  }

  // A node goes in the innermost block that holds all its users. Parents come before their children.
  void use(NodeId id, std::uint32_t block) {
    std::uint32_t& common = block_of_[id];
    if (common == unset) common = block;
    while (common != block) {
      std::uint32_t& inner = common > block ? common : block;
      inner = blocks_[inner].parent;
    }
  }

  void find_blocks(std::span<const Output> outputs) {
    for (const Output& output : outputs) {
      for (std::size_t k = 0; k < operand_count(output.op); ++k) use(output.values[k], 0);
    }
    for (NodeId id = graph_.size(); id-- != 0;) {
      const std::uint32_t block = block_of_[id];
      if (block == unset) continue;
      const Node& node = graph_[id];
      const bool is_in_loop = !is_uniform(node.rate);
      if (is_in_loop) blocks_[block].nodes.push_back(id);
      for (std::size_t k = 0; k < operand_count(node.op); ++k) {
        const bool is_guarded = is_in_loop && node.op == Op::rarely && k == 1;
        use(node.operands[k], is_guarded ? block_within(block, node.operands[0]) : block);
      }
    }
  }

  std::uint32_t place_of(Slot plane) { return static_cast<std::uint32_t>(code.planes.find_or_add(plane)); }

  Instruction instruction_for(NodeId id) {
    const Node& node = graph_[id];
    const bool is_bound = node.op == Op::load || node.op == Op::other || node.op == Op::lookup;
    const auto [a, b, c] = node.op == Op::uniform ? Node().operands : node.operands;
    return {node.op, node.type, id, {a, b, c}, is_bound ? place_of(node.detail) : node.detail};
  }

  bool has_nodes(std::uint32_t block, NodeId before) const {
    return !blocks_[block].nodes.empty() && blocks_[block].nodes.back() < before;
  }

  void take_nodes(std::uint32_t block, NodeId before) {
    while (has_nodes(block, before)) {
      const NodeId id = blocks_[block].nodes.back();
      blocks_[block].nodes.pop_back();
      if (graph_[id].op == Op::rarely) take_block(block_within(block, graph_[id].operands[0]), id);
      code.loop.push_back(instruction_for(id));
    }
  }

  void take_block(std::uint32_t block, NodeId before) {
    if (!has_nodes(block, before)) return;
    const std::size_t skip = code.loop.size();
    code.loop.push_back({Op::skip_unless, Type::truth, 0, {blocks_[block].condition}});
    take_nodes(block, before);
    code.loop[skip].detail = static_cast<std::uint32_t>(code.loop.size());
    code.loop.push_back({Op::end_of_block});
  }

  // The interpreter loads by pointing at the plane, so a load that is written out needs a copy, which
  // no store can then overwrite. The copy keeps the node's name.
  void take_outputs(std::span<const Output> outputs) {
    for (const Output& output : outputs) {
      for (std::size_t k = 0; k < operand_count(output.op); ++k) {
        const NodeId id = output.values[k];
        const auto writes_it = [&](const Output& other) { return other.plane == graph_[id].detail; };
        if (graph_[id].op != Op::load || std::none_of(outputs.begin(), outputs.end(), writes_it)) continue;
        code.loop.push_back({Op::copy, graph_[id].type, id, {id}});
      }
    }
    for (const Output& output : outputs) {
      code.loop.push_back(
          {output.op, graph_[output.values[0]].type, 0, output.values, place_of(output.plane)});
    }
  }

  void give_uniforms() {
    register_of_.assign(graph_.size(), unset);
    const auto give = [&](NodeId id) {
      if (is_uniform(graph_[id].rate) && register_of_[id] == unset) register_of_[id] = code.uniforms++;
    };
    for (const Instruction& instruction : code.loop) {
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k) give(instruction.operands[k]);
    }
    code.loop_uniforms = code.uniforms;
    for (NodeId id = 0; id < graph_.size(); ++id) {
      if (block_of_[id] == unset || !is_uniform(graph_[id].rate)) continue;
      give(id);
      Instruction instruction = instruction_for(id);
      instruction.result = register_of_[id];
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k) {
        instruction.operands[k] = register_of_[instruction.operands[k]];
      }
      (graph_[id].rate == rate::constant ? code.once : code.each_step).push_back(instruction);
    }
  }

  void give_registers() {
    List<std::uint32_t> uses_left(graph_.size());
    for (const Instruction& instruction : code.loop) {
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k) ++uses_left[instruction.operands[k]];
    }
    List<Register> spare;
    code.registers = code.uniforms;
    for (Instruction& instruction : code.loop) {
      for (std::size_t k = 0; k < operand_count(instruction.op); ++k) {
        const NodeId id = instruction.operands[k];
        instruction.operands[k] = register_of_[id];
        if (--uses_left[id] == 0 && register_of_[id] >= code.uniforms) spare.push_back(register_of_[id]);
      }
      if (!has_result(instruction.op)) continue;
      if (spare.empty()) spare.push_back(code.registers++);
      instruction.result = register_of_[instruction.result] = spare.back();
      spare.pop_back();
    }
  }

  const Graph& graph_;
  List<std::uint32_t> block_of_;  // `unset` for a node that nothing uses.
  List<Block> blocks_;
  List<Register> register_of_;
};

}  // namespace

Code schedule(const Extract& extract) { return std::move(Scheduler(extract).code); }

}  // namespace sparkfield::program
