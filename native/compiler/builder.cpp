#include "compiler/builder.hpp"

#include "compiler/systems/outlines.hpp"
#include "compiler/systems/tables.hpp"
#include "format/formula.hpp"
#include "format/text.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"

namespace sparkfield {

void store3(EntryPoint& entry, Slot first, const Number3& vector) {
  for (std::size_t axis = 0; axis < 3; ++axis) entry.add(program::store(first + axis, vector[axis]));
}

Builder::Builder(KindDraft& kind, std::span<const KindDraft> kinds, EffectScope& scope)
    : kind(kind), type(*kind.description), scope(scope), kinds_(kinds), recording_(kind.graph) {
  kind.graph.grow(2048);  // As most kinds need.
  index_plane = add_extra();
  count_plane = add_extra();
  home_planes = add_extra(3);
  age_remainder_plane = add_extra();
  legacy_planes = add_extra(legacy::planes);
  kind.graph.is_moving = input(input::is_moving, program::Type::truth).id;
  kind.graph.is_rescaled = input(input::is_rescaled, program::Type::truth).id;
  kind.graph.has_colliders = input(input::has_colliders, program::Type::truth).id;
  kind.graph.yes = Truth(true).id;
  kind.graph.no = Truth(false).id;
  kind.graph.one = Number(1).id;

  // A paused play's step is thrown away, but must not divide by 0.
  step_dt = input(input::dt) * max(1e-6F, play_field(field::rate));
  // A trail follows the path through the world, while the picture follows the path within the play.
  drawn_from = kind.is_local && kind.has(component::trail) ? add_extra(3) : slot_in(component::previous);
  if (is_left_behind()) birth_scale_ = keep(play_field(field::scale));
  if (type.edges == ParticleType::Edges::wrap) kind.start.add(program::store(wraps_plane = add_extra(), 0));
}

Slot Builder::add_extra(std::size_t planes) {
  return slot_in(bank::extra, std::exchange(extra_count, extra_count + planes));
}

Number Builder::keep(Number at_birth) {
  if (at_birth.rate() == program::rate::constant) return at_birth;
  const Slot plane = add_extra();
  kind.start.add(program::store(plane, at_birth));
  return program::load(plane);
}

void Builder::shift(Number kept, Number by) {
  const program::Node node = kind.graph[kept.id];
  if (node.op == program::Op::load) kind.shift.add(program::store(static_cast<Slot>(node.detail), kept - by));
}

Number Builder::emit_option(std::size_t option, program::Type type) const {
  return input(static_cast<Slot>(input::play_fields + field::param(scope.facts.param_starts.back()) +
                                 kinds_.size() + option),
               type);
}

Number Builder::play_field(std::size_t field) {
  return type.part.number != 0 && field < field::time ? part_field(field) : table_field(field);
}

// One that is carried keeps its place in the play's space, and any other in the world.
Number Builder::part_field(std::size_t field) {
  if (field >= field::jump) return type.part.is_carried ? table_field(field) : 0;
  const std::size_t which = field % field::placement_size;
  if (which == field::scale) return table_field(field) * program::uniform(type.part.scale, &type.part.scale);
  const Slot first = legacy_planes + legacy::origin;
  if (!type.part.is_carried) return program::load(first + which);
  if (which < field::turn) return table_placement(field - which).point_to_world(program::load3(first))[which];
  const Number3 axis = program::load3(first + field::turn);
  return combined(table_turn(field - which),
                  {axis.x, axis.y, axis.z, program::load(first + field::turn + 3)})[which - field::turn];
}

Number Builder::table_field(std::size_t field) {
  List<PlayRead>& reads = kind.graph.play_reads;
  for (const PlayRead& read : reads) {
    if (read.field == field) return Number::of(read.lookup);
  }
  // A replacement must come before what it replaces.
  std::optional<Number> while_still;
  if (field >= field::old_placement && field < field::jump)
    while_still = table_field(field % field::placement_size);
  if (field >= field::jump && field < field::time) while_still = 0;
  if (field >= field::params && (field - field::params) % 3 == 2) while_still = table_field(field - 1);

  const Bits play = program::load_bits(slot_in(component::play));
  const Bits last(input(input::last_play, program::Type::bits));
  const Number lookup = program::lookup(slot_in(bank::play, field), play, last, program::rate::per_step);
  reads.push_back({static_cast<std::uint16_t>(field), lookup.id, input(input::play_fields + field).id,
                   while_still.value_or(lookup).id});
  return lookup;
}

Number Builder::play_time(std::size_t field) {
  declare_clock(play_field(field), play_field(field::time_remainder + field - field::time));
  return type.part.number != 0 ? play_field(field) - program::load(legacy_planes + legacy::began)
                               : play_field(field);
}

Number3 Builder::play_vector(std::size_t first_field) {
  return {play_field(first_field), play_field(first_field + 1), play_field(first_field + 2)};
}

Turn Builder::play_turn(std::size_t placement) {
  const Number3 axis = play_vector(placement + field::turn);
  return {axis.x, axis.y, axis.z, play_field(placement + field::turn + 3)};
}

Placement Builder::placement(std::size_t first_field) {
  std::optional<Placement>& known = placements_[first_field / field::placement_size];
  if (known) return *known;
  known = {play_vector(first_field + field::origin), program::Basis::from_quaternion(play_turn(first_field)),
           play_field(first_field + field::scale)};
  return *known;
}

Turn Builder::table_turn(std::size_t placement) {
  const std::size_t first = placement + field::turn;
  return {table_field(first), table_field(first + 1), table_field(first + 2), table_field(first + 3)};
}

Placement Builder::table_placement(std::size_t first_field) {
  return {{table_field(first_field), table_field(first_field + 1), table_field(first_field + 2)},
          program::Basis::from_quaternion(table_turn(first_field)),
          table_field(first_field + field::scale)};
}

Number Builder::own_scale(std::size_t placement) {
  const Number of_play = play_field(placement + field::scale);
  return birth_scale_ ? select(Truth(Number::of(kind.graph.is_rescaled)), *birth_scale_, of_play) : of_play;
}

Number Builder::density(const Source& source) {
  if (!source.is_thinned) return 1;
  return table_field(field::density) *
         input(static_cast<Slot>(input::play_fields + field::param(scope.facts.param_starts.back()) +
                                 source.target));
}

void Builder::carry(Particle& particle, std::size_t from_field, std::size_t to_field) {
  const Truth is_moving(Number::of(kind.graph.is_moving));
  const Placement from = placement(from_field);
  const Placement to = placement(to_field);
  const auto [position, velocity] = std::pair(particle.position, particle.velocity);
  particle.position = select(is_moving, to.point_to_world(from.point_to_local(position)), position);
  particle.velocity = select(is_moving, to.vector_to_world(from.vector_to_local(velocity)), velocity);
}

Builder::Particle Builder::read_particle(Reader read) {
  const auto number = [&](Slot plane) {
    return read(plane, program::rate::per_lane_and_step, program::Type::number);
  };
  const auto of = [&](Component c, std::size_t axis = 0) {
    return kind.has(c) ? number(slot_in(c, axis)) : Number();
  };
  const auto vector_of = [&](Component c) { return Number3{of(c, 0), of(c, 1), of(c, 2)}; };
  Particle particle{of(component::age),
                    kind.has(component::life) ? of(component::life) : limits::magnitude,
                    of(component::rotation),
                    of(component::spin),
                    number(index_plane),
                    number(count_plane),
                    vector_of(component::position),
                    vector_of(component::velocity),
                    Bits(read(slot_in(component::key), program::rate::per_lane, program::Type::bits))};
  if (kind.is_endless) declare_clock(particle.age, number(age_remainder_plane));
  for (std::size_t axis = 0; axis < 3 && scope.facts.reads_normal; ++axis)
    particle.normal[axis] = number(legacy_planes + legacy::normal + axis);
  if (scope.facts.takes_emit_options)
    particle.tint = Bits(read(legacy_planes + legacy::tint, program::rate::per_lane, program::Type::bits));
  for (const auto& [first, variable_type] : variables) {
    Term& term = particle.variables.emplace_back();
    term.type = variable_type;
    for (std::size_t part = 0; part < term.size(); ++part) term.parts[part] = number(first + part);
  }
  return particle;
}

Context Builder::context(const Particle& particle, Number dt, Number earlier) {
  constexpr float degrees_per_radian = 360 / tau;
  const Placement place = placement();
  Context s(scope);
  s[Context::age] = particle.age;
  s[Context::life] = particle.life;
  if (kind.has(component::life)) {
    s[Context::progress] = relabel(clamp(particle.age / particle.life, 0, 1), program::rate::with_progress);
  }
  s[Context::position] = place.point_to_local(particle.position);
  s.set_velocity(place.vector_to_local(particle.velocity));
  s[Context::rotation] = particle.rotation * degrees_per_radian;
  s[Context::spin] = particle.spin * degrees_per_radian;
  s[Context::index] = particle.index;
  s[Context::count] = particle.count;
  s[Context::time] = play_time() - earlier;
  s[Context::dt] = dt;
  s[Context::view_center] = place.point_to_local(input3(input::view_center));
  s[Context::view_size] = input3(input::view_size) * (1 / place.scale);
  // One that is absent is too far off to reach anything.
  const Truth has_pointer = input(input::has_pointer) > 0;
  const Number far = limits::magnitude;
  s[Context::pointer] = select(has_pointer, place.point_to_local(input3(input::pointer)), {far, far, far});
  s[Context::has_pointer] = has_pointer;
  s[Context::pointer_down] = input(input::pointer_down) > 0;
  s[Context::surface_normal] = kind.is_local ? particle.normal : place.basis.turn_back(particle.normal);
  for (std::size_t k = 0; k < particle.variables.size(); ++k) {
    s.names.push_back({type.variables[k].name, particle.variables[k], &rule::variable});
  }
  s.key = particle.key;
  s.tint = particle.tint;
  const Number own_seed = table_field(field::seed);
  s.seed = Bits(select(own_seed > 0, scramble(round_to_int(own_seed)).as_number(),
                       input(input::seed, program::Type::bits)));
  s.param = [this](std::size_t number) { return play_field(field::param(number)); };
  s.list_entry = [this](std::size_t param, Number index) { return list_entry(*this, param, index); };
  s.sample = [](std::size_t image, Number u, Number v) { return sample_image(image, {u, v}); };
  s.along = [](Context& context, FigureName figure, Number share) {
    return on_edge(context, figure, share).place;
  };
  return s;
}

void Builder::assign(const char* field, std::span<const std::string> lines, Context& s, Particle& particle) {
  for (std::size_t line = 0; line < lines.size(); ++line) {
    const std::string path = path_to(path_to(kind.facts->path, field), line);
    record_assignment({lines[line], path, salt_of(path)}, s);
    if (kind.has(component::life)) s[Context::progress] = clamp(particle.age / s[Context::life][0], 0, 1);
  }
  // What is not set stays as it is stored, with no rounding on the way there and back.
  const auto is_set = [&](Context::BuiltIn name) { return sets(type, lines, s.names[name].text); };
  if (is_set(Context::position))
    particle.position = placement().point_to_world(s[Context::position].vector());
  if (is_set(Context::velocity))
    particle.velocity = placement().vector_to_world(s[Context::velocity].vector());
  if (is_set(Context::rotation)) particle.rotation = s[Context::rotation][0] * (tau / 360);
  if (is_set(Context::spin)) particle.spin = s[Context::spin][0] * (tau / 360);
  particle.life = s[Context::life][0];
  for (std::size_t k = 0; k < particle.variables.size(); ++k) {
    particle.variables[k] = s.names[Context::first_variable + k].value;
  }
}

bool Builder::sets(const ParticleType& type, std::span<const std::string> lines, std::string_view name) {
  bool is_set = false;
  for (const std::string& line : lines) is_set = is_set || assigned_name(line) == name;
  for (const Variable& variable : type.variables) is_set = is_set && variable.name != name;
  return is_set;
}

void Builder::store_variables(EntryPoint& entry, const Particle& particle) {
  for (std::size_t k = 0; k < variables.size(); ++k) {
    const Term& value = particle.variables[k];
    for (std::size_t part = 0; part < value.size(); ++part) {
      entry.add(program::store(variables[k].first + part, value[part]));
    }
  }
}

}  // namespace sparkfield
