#include "compiler/systems/neighbors.hpp"

#include "compiler/systems/systems.hpp"

namespace sparkfield {
namespace {

std::string variable_name(std::string_view name, std::size_t part) {
  return "variable." + std::string(name) + "." + std::to_string(part);
}

}  // namespace

NeighborRecorder::NeighborRecorder(Builder& b, Context& context) : b_(b), draft_(b.kind.neighbors) {
  position = context[Context::position].vector();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    draft_.place[axis] = position[axis].id;
    show("position." + std::to_string(axis), position[axis]);
    show("velocity." + std::to_string(axis), context[Context::velocity][axis]);
  }
  show("age", context[Context::age][0]);
  show("type", static_cast<float>(b.kind.type));
  draft_.place[3] = to_float(program::load_bits(slot_in(component::play))).id;
  show("play", Number::of(draft_.place[3]));
  show("serial", program::load(work::serial));
  for (const Name& variable : std::span(context.names).subspan(Context::first_variable)) {
    for (std::size_t part = 0; part < variable.value.size(); ++part)
      show(variable_name(variable.text, part), variable.value[part]);
  }

  if (b.type.neighbors) radius = context.number(b.type.neighbors->radius);
  context.neighbors = this;
  if (radius) context.why_no_neighbors = nullptr;
}

void NeighborRecorder::show(const std::string& name, Number value) {
  draft_.shown.push_back({name, value.id});
}

Number NeighborRecorder::read(const std::string& name, const std::string& otherwise) {
  const NeighborDraft::Read* found = std::ranges::find(draft_.reads, name, &NeighborDraft::Read::name);
  if (found != draft_.reads.end()) return Number::of(found->node);
  const program::NodeId node = b_.kind.graph.add({program::Op::other,
                                                  program::Type::number,
                                                  program::rate::per_lane_and_step,
                                                  {},
                                                  static_cast<std::uint32_t>(draft_.reads.size())});
  draft_.reads.push_back({name, otherwise, node});
  return Number::of(node);
}

// A value that has changed since it was first shown gets a name that only this kind has. Other kinds show
// their first.
Number NeighborRecorder::other(const std::string& name, Number own) {
  const program::NodeId* const first = draft_.find_shown(name);
  const bool has_changed = first != nullptr && *first != own.id;
  const std::string key =
      has_changed ? name + "@" + std::to_string(b_.kind.index) + "." + std::to_string(own.id) : name;
  if (draft_.find_shown(key) == nullptr) show(key, own);
  return read(key, name);
}

Number NeighborRecorder::sum(Number of_pair) {
  if (of_pair.is_zero()) return {};
  const NeighborDraft::Sum* const known =
      std::ranges::find(draft_.sums, of_pair.id, &NeighborDraft::Sum::term);
  if (known != draft_.sums.end()) return Number::of(known->node);
  const Number total = program::load(static_cast<Slot>(NeighborDraft::first_sum + draft_.sums.size()));
  draft_.sums.push_back({total.id, of_pair.id});
  return total;
}

Truth NeighborRecorder::is_type(std::size_t type) {
  return equal(read("type", "type"), static_cast<float>(type));
}

Truth NeighborRecorder::look_at(std::span<const std::string> types, Number reach) {
  const TypeFacts& facts = *b_.kind.facts;
  List<std::uint16_t> wanted = types.empty() ? facts.usual_neighbors : List<std::uint16_t>();
  for (const std::string& name : types) wanted.push_back(b_.scope.effect.find_type(name));

  Truth is_wanted;
  bool takes_all = true;
  for (const std::uint16_t type : facts.neighbors) {
    const bool is_taken = std::ranges::find(wanted, type) != wanted.end();
    takes_all = takes_all && is_taken;
    if (!is_taken) continue;
    is_wanted = is_wanted | is_type(type);
    NeighborDraft::Reach* known = std::ranges::find(draft_.reaches, type, &NeighborDraft::Reach::type);
    if (known == draft_.reaches.end())
      known = &draft_.reaches.emplace_back(NeighborDraft::Reach{type, reach.id});
    if (known->node != reach.id) known->node = max(Number::of(known->node), reach).id;
  }
  const auto is_alike = [&](const char* name) {
    return equal(read(name, name), Number::of(*draft_.find_shown(name)));
  };
  return (takes_all ? Truth(true) : is_wanted) & is_alike("play") & ~is_alike("serial");
}

// A variable that is a lone formula has the type of its result, so the birth is recorded to find that.
std::optional<Term::Type> NeighborRecorder::type_of_variable(const std::string& name) const {
  for (const std::uint16_t type : b_.kind.facts->usual_neighbors) {
    const std::vector<Variable>& variables = b_.scope.effect.particles[type].variables;
    const auto found = std::ranges::find(variables, name, &Variable::name);
    if (found == variables.end()) continue;
    KindDraft apart;
    apart.description = &b_.scope.effect.particles[type];
    apart.facts = &b_.scope.facts.types[type];
    EffectScope scope = b_.scope;
    Builder builder(apart, {}, scope);
    record_birth(builder, program::load(work::dt));
    return builder.variables[found - variables.begin()].type;
  }
  return {};
}

std::optional<Term> NeighborRecorder::other_variable(const std::string& name, const Term* own) {
  const std::optional<Term::Type> type = own != nullptr ? own->type : type_of_variable(name);
  if (!type) return {};
  Term term;
  term.type = *type;
  for (std::size_t part = 0; part < term.size(); ++part) {
    const std::string key = variable_name(name, part);
    term.parts[part] = own != nullptr ? other(key, own->parts[part]) : read(key, key);
  }
  return term;
}

std::optional<Truth> NeighborRecorder::other_is(std::string_view type) {
  const List<std::uint16_t>& usual = b_.kind.facts->usual_neighbors;
  const std::uint16_t* const found = std::ranges::find(usual, b_.scope.effect.find_type(type));
  return found != usual.end() ? std::optional(is_type(*found)) : std::nullopt;
}

}  // namespace sparkfield
