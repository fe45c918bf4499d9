#include "format/formula_neighbors.hpp"

#include "format/formula_names.hpp"

namespace sparkfield {

Term read_sum(FormulaReader& reader, const Token& call, FunctionRef<Term()> read_expression) {
  Neighbors* const neighbors = reader.context.neighbors;
  if (is_absent(reader, call, reader.context.why_no_neighbors)) return {};

  const bool was_in_sum = std::exchange(reader.is_in_sum, true);
  Term term = read_expression();
  reader.is_in_sum = was_in_sum;
  reader.expect(")");
  if (term.type == Term::Type::truth) term = select(term.truth(), Number(1), 0);

  return reader.counted(call, [&] {
    const Number radius = *neighbors->radius;
    const Number3 offset = neighbors->offset();
    const Truth is_neighbor = neighbors->look_at({}, radius) & (dot(offset, offset) < radius * radius);
    const Number count = call.text == "mean" ? max(1, neighbors->sum(select(is_neighbor, Number(1), 0))) : 1;
    for (std::size_t c = 0; c < term.size(); ++c)
      term.parts[c] = neighbors->sum(select(is_neighbor, term.parts[c], 0)) / count;
    return term;
  });
}

Term read_other(FormulaReader& reader, const Token& other) {
  if (is_absent(reader, other, reader.is_in_sum ? nullptr : "it is the neighbour inside sum() or mean()"))
    return {};
  Context& context = reader.context;
  Neighbors& neighbors = *context.neighbors;
  reader.expect(".");
  const Token name = reader.take();

  const std::span variables = std::span(context.names).subspan(Context::first_variable);
  const auto own = std::ranges::find(variables, name.text, &Name::text);
  if (const auto variable =
          neighbors.other_variable(std::string(name.text), own != variables.end() ? &own->value : nullptr))
    return *variable;
  if (name.text == "position") return neighbors.other("position", neighbors.position);
  if (name.text == "velocity") return neighbors.other("velocity", context[Context::velocity].vector());
  if (name.text == "age") return neighbors.other("age", context[Context::age][0]);
  if (name.text == "offset") return neighbors.offset();
  if (name.text == "distance") return length(neighbors.offset());
  if (name.text != "is") {
    reader.fail(name,
                "other has no @; it has position, velocity, age, offset, distance, is and its variables",
                {name.text});
    return {};
  }

  const auto [token, type] = reader.take_member("the name of a particle type");
  const std::optional<Truth> is_of_type = neighbors.other_is(type);
  if (!is_of_type) reader.fail(token, "@ is not among the types of neighbors.of", {type});
  return is_of_type.value_or(Truth());
}

}  // namespace sparkfield
