#include "program/transplant.hpp"

namespace sparkfield::program {

Number add_node(const Node& node) { return Number::of(Graph::current().add(node)); }

void transplant(const Graph& from, std::span<Number> values, const Transplant& how) {
  enum Fate : std::uint8_t { unused, needed, cut };
  List<Fate> fates(from.size(), unused);
  for (const Number value : values) fates[value.id] = needed;
  for (NodeId id = from.size(); id-- != 0;) {
    if (fates[id] == unused) continue;
    if (how.is_cut(from[id])) fates[id] = cut;
    for (std::size_t k = 0; fates[id] != cut && k < operand_count(from[id].op); ++k)
      fates[from[id].operands[k]] = needed;
  }

  List<NodeId> copies(fates.size());
  for (NodeId id = 0; id < fates.size(); ++id) {
    if (fates[id] == cut) copies[id] = how.stand_in(id).id;
    if (fates[id] != needed) continue;
    Node node = from[id];
    for (std::size_t k = 0; k < operand_count(node.op); ++k) node.operands[k] = copies[node.operands[k]];
    // It has its operands' rates anew, beside any of its own.
    if (is_for_shaders(node.op) || node.op == Op::lookup) {
      node.rate &= rate::in_shader;
    } else if (operand_count(node.op) != 0) {
      node.rate = rate::constant;
    }
    copies[id] = node.op == Op::copy ? node.operands[0] : how.add(node).id;
  }
  for (Number& value : values) value.id = copies[value.id];
}

Number carry_as_numbers(Graph& from, NodeId id, FunctionRef<Number(Number)> carry) {
  const Number value = Number::of(id);
  const Type type = from[id].type;
  if (type == Type::number) return carry(value);
  const std::array<Number, 2> parts = [&]() -> std::array<Number, 2> {
    const Recording there(from);
    if (type == Type::truth) return {select(Truth(value), Number(1), 0)};
    return {to_float(Bits(value) & 0xffffU), to_float(Bits(value) >> 16)};
  }();
  const Number low = carry(parts[0]);
  if (type == Type::truth) return (low > 0.5F).as_number();
  const Bits high = round_to_int(carry(parts[1])) << 16;
  return (high | round_to_int(low)).as_number();
}

}  // namespace sparkfield::program
