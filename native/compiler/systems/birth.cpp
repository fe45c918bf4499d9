// The values that a particle is born with, once its emitter has placed and launched it.
#include "compiler/systems/legacy.hpp"
#include "compiler/systems/systems.hpp"
#include "format/formula_names.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"

namespace sparkfield {
namespace {

// The values that give a name its first value, if any do.
std::span<const Value> initial_of(const ParticleType& type, std::size_t name) {
  if (name >= Context::first_variable) return type.variables[name - Context::first_variable].value;
  if (name == Context::life && type.life) return {&*type.life, 1};
  if (name == Context::rotation && type.look) return {&type.look->rotation, 1};
  if (name == Context::spin && type.look) return {&type.look->spin, 1};
  return {};
}

// Life, rotation, spin and the variables may read each other, so each waits for those that it reads.
// They are found before it is recorded, or a chain of them would pile all their nesting on the stack.
void work_out(Builder& b, Context& s, std::size_t name, List<std::uint8_t>& is_done) {
  const ParticleType& type = b.type;
  const std::span<const Value> initial = initial_of(type, name);
  if (initial.empty() || std::exchange(is_done[name], 1) != 0) return;
  s.names[name].absence = "its own value at birth would depend on it";
  for (const Value& value : initial) {
    for_each_name_in(value, s, [&](std::size_t read) { work_out(b, s, read, is_done); });
  }
  const Variable* const variable =
      name < Context::first_variable ? nullptr : &type.variables[name - Context::first_variable];
  s.names[name].value =
      variable == nullptr ? Term(s.number(initial[0])) : emitted_variable(b, *variable, s.initial(*variable));
  s.names[name].absence = nullptr;
}

void work_out_initial_values(Builder& b, Context& s) {
  List<std::uint8_t> is_done(s.names.size());
  for (std::size_t name = 0; name < s.names.size(); ++name) work_out(b, s, name, is_done);
}

}  // namespace

Context record_birth(Builder& b, Number dt) {
  KindDraft& kind = b.kind;
  Builder::Particle particle = b.read_particle();
  particle.age = particle.rotation = particle.spin = 0;
  particle.life = limits::magnitude;
  particle.index = program::load(work::index);
  particle.count = program::load(work::count);
  particle.variables.resize(b.type.variables.size());
  take_legacy(b, particle);
  Context s = b.context(particle, b.step_dt, dt);

  work_out_initial_values(b, s);
  particle.rotation = s[Context::rotation][0] * (tau / 360);
  particle.spin = s[Context::spin][0] * (tau / 360);
  b.assign("birth", b.type.birth, s, particle);

  EntryPoint& start = kind.start;
  const auto store = [&](Component c, Number value) {
    if (kind.has(c)) start.add(program::store(slot_in(c), value));
  };
  // A population that began all at once would also die all at once.
  const bool is_staggered = kind.kept_by != nullptr && kind.has(component::life);
  store(component::age,
        is_staggered ? particle.life * s.draw(derive_key(15, 0)) * b.input(input::head_start) : 0);
  store(component::life, particle.life);
  store(component::rotation, particle.rotation);
  store(component::spin, particle.spin);
  store3(start, slot_in(component::position), particle.position);
  if (kind.has(component::velocity)) store3(start, slot_in(component::velocity), particle.velocity);
  start.add(program::store(b.index_plane, particle.index));
  start.add(program::store(b.count_plane, particle.count));
  start.add(program::store(slot_in(component::key), particle.key.as_number()));
  start.replacements.push_back({particle.key.id, program::load_bits(work::key, program::rate::per_lane).id});

  for (const Term& value : particle.variables) b.variables.push_back({b.add_extra(value.size()), value.type});
  b.store_variables(start, particle);
  for (std::size_t k = 0; k < kind.custom.size(); ++k) {
    const ComponentValue& given = b.type.components[k];
    if (given.size == 1) store(kind.custom[k], s.number(given.value[0]));
    if (given.size == 3) store3(start, slot_in(kind.custom[k]), s.vector(given.value));
  }

  const Number3 birthplace = program::load3(slot_in(component::position));
  // A home is a place in the play, as that stood at the moment of birth.
  Placement play = b.placement();
  if (!kind.is_local) {
    const Number3 setting_out =
        b.play_vector(field::old_placement + field::origin) + b.play_vector(field::jump);
    play.origin = mix(play.origin, setting_out, dt / max(program::tiny, b.step_dt));
  }
  store3(kind.settle, b.home_planes, play.point_to_local(birthplace));
  // Any other particle takes its first step at once.
  if (kind.is_root) {
    for (const Slot planes : {slot_in(component::previous), b.drawn_from})
      store3(kind.settle, planes, birthplace);
  }
  return s;
}

}  // namespace sparkfield
