#include "world/compiled_effect.hpp"

#include <atomic>

#include "ecs/memory.hpp"

namespace sparkfield {
namespace {

std::unique_ptr<CompiledEffect::Baked> bake(const Kind& kind) {
  static std::atomic<std::uint32_t> last_id = 0;
  auto baked = std::make_unique<CompiledEffect::Baked>();
  baked->id = ++last_id;
  kind.appearance.bake(baked->curves);
  if (const std::optional<Trail>& trail = kind.type->look->trail) {
    Appearance(trail->width, trail->color, trail->opacity).bake(baked->trail_curves);
  }
  return baked;
}

void add_forces(Kind& kind) {
  const ParticleType& type = *kind.type;
  if (!type.forces.empty() || !type.colliders.empty()) kind.components.insert(component::velocity);
  if (!type.colliders.empty()) {
    kind.stages |= constrain;
    kind.components.insert(component::previous);
  }
  for (const Force& force : type.forces) {
    kind.stages |= std::visit([](const auto& f) { return f.stages; }, force);
    const auto* gravity = std::get_if<Gravity>(&force);
    const auto* spring = std::get_if<Spring>(&force);
    if (gravity != nullptr && is_drawn_at_birth(*gravity)) kind.components.insert(component::acceleration);
    if (spring != nullptr && !spring->home) kind.components.insert(component::home);
  }
}

void add_look(Kind& kind, const Look& look) {
  ComponentSet& components = kind.components;
  kind.appearance = Appearance(look.size, look.color, look.opacity);
  if (look.blend == Look::Blend::alpha) kind.order = Order::birth;

  if (kind.appearance.draws_after_birth() || look.needs_seed() || kind.order == Order::birth)
    components.insert(component::serial);
  if (kind.appearance.has_size(at_birth)) components.insert(component::size);
  if (kind.appearance.has_color(at_birth)) components.insert(component::color);
  if (!look.rotation.is(0) || !look.spin.is(0)) components.insert(component::rotation);
  if (!look.spin.is(0)) components.insert(component::spin);
  if (!look.trail) return;
  components.insert(component::previous);
  for (std::uint32_t sample = 0; sample + 1 < look.trail->points; ++sample) {
    components.insert(component::trail + sample / component::samples_per_trail);
  }
}

}  // namespace

std::optional<Component> Registry::find(std::string_view name) const {
  static constexpr std::array<std::pair<const char*, Component>, 6> open{{{"age", component::age},
                                                                          {"life", component::life},
                                                                          {"position", component::position},
                                                                          {"velocity", component::velocity},
                                                                          {"rotation", component::rotation},
                                                                          {"spin", component::spin}}};
  for (const auto& [built_in, c] : open) {
    if (name == built_in) return c;
  }
  for (std::size_t i = 0; i < custom_names.size(); ++i) {
    if (name == custom_names[i]) return static_cast<Component>(component::first_custom + i);
  }
  return std::nullopt;
}

Result<std::shared_ptr<const CompiledEffect>> CompiledEffect::compile(Effect&& effect,
                                                                      const Registry& registry) {
  using Compiled = Result<std::shared_ptr<const CompiledEffect>>;
  Result<EffectFacts> checked = check(effect);
  if (!checked) return Compiled::failure(checked.status, std::move(checked.problem), std::move(checked.path));
  for (const ParticleType& type : effect.particles) {
    for (const Attachment& attachment : type.components) {
      const Component c = registry.find(attachment.name).value_or(0);
      if (c >= component::first_custom && registry.layout[c] == attachment.size) continue;
      std::string path = "particles.";
      path.append(type.name).append(attachment.size == 0 ? ".tags." : ".components.").append(attachment.name);
      std::string problem = path + ": expected a component or tag of this size, defined on the world";
      return Compiled::failure(Status::invalid_effect, std::move(problem), std::move(path));
    }
  }
  if (!has_room(effect.particles.size() * sizeof(Baked))) return Compiled::failure(Status::out_of_memory);
  return {std::make_shared<CompiledEffect>(std::move(effect), std::move(checked.value), registry)};
}

CompiledEffect::CompiledEffect(Effect&& effect, EffectFacts&& checked, const Registry& components)
    : description(std::move(effect)), facts(std::move(checked)), registry(&components) {
  // The start particle follows its play and its like do not, so then it needs a kind of its own.
  bool start_is_emitted = false;
  for (const TypeFacts& type : facts.types) {
    for (const std::uint16_t target : type.targets) start_is_emitted |= target == facts.start;
  }
  const std::size_t type_count = facts.types.size();
  kinds = std::vector<Kind>(type_count + (start_is_emitted ? 1 : 0));
  baked = std::vector<std::unique_ptr<Baked>>(kinds.size());
  Kind& root_kind = start_is_emitted ? kinds.back() : kinds[facts.start];
  root_kind.is_root = true;
  root.emission = &root_emission;
  root.target = &root_kind;

  for (std::size_t i = 0; i < kinds.size(); ++i) {
    kinds[i].index = static_cast<std::uint16_t>(i);
    build_kind(kinds[i], i < type_count ? i : facts.start);
  }
  link_sources();
}

void CompiledEffect::build_kind(Kind& kind, std::size_t type_index) {
  const ParticleType& type = description.particles[type_index];
  const TypeFacts& type_facts = facts.types[type_index];
  ComponentSet& components = kind.components;
  kind.type = &type;
  kind.is_carried = kind.is_root || type.space == ParticleType::Space::local;
  kind.is_endless = !type.life && type.look;
  components = {component::age, component::position, component::play};
  if (type.life) components.insert(component::life);
  if (kind.is_carried) components.insert(component::previous);
  if (type_facts.loop != 0) components.insert(component::generation);
  if (type_facts.draws_after_birth || !type.emit.empty()) components.insert(component::serial);

  add_forces(kind);
  if (type.look) {
    add_look(kind, *type.look);
    baked[kind.index] = bake(kind);
  }
  for (const Attachment& attachment : type.components) {
    kind.custom.push_back(registry->find(attachment.name).value_or(0));
    // The user's system may well want to move it.
    components |= {kind.custom.back(), component::velocity};
  }

  kind.sources = std::vector<Source>(type.emit.size());
  for (std::size_t slot = 0; slot < type.emit.size(); ++slot) {
    const Emission& emission = type.emit[slot];
    const std::uint16_t target = type_facts.targets[slot];
    Source& source = kind.sources[slot];
    source.emission = &emission;
    source.target = &kinds[target];
    source.continues_loop = type_facts.loop != 0 && type_facts.loop == facts.types[target].loop;
    if (emission.is_timed()) components.insert(component::emitter + slot);
    if (!type.life && emission.is_endless()) kind.is_endless = true;
  }
  kind.ends_with_emissions = !type.life && !kind.is_endless;
}

// Some components depend on how a kind is born.
void CompiledEffect::link_sources() {
  for (Kind& target : kinds) {
    for (Kind& emitter : kinds) {
      for (Source& source : emitter.sources) {
        if (source.target != &target) continue;
        source.queue = static_cast<std::uint16_t>(sources.size());
        sources.push_back(&source);

        const Emission& emission = *source.emission;
        const std::vector<float>& colors = emission.shape.colors;
        const bool has_points = emission.shape.type == Shape::Type::points;
        for (std::size_t i = 0; has_points && i < colors.size(); i += 4)
          source.point_colors.push_back(pack_color(&colors[i]));
        if (emission.inherit.color || !source.point_colors.empty())
          target.components.insert(component::color);
        if (!emission.speed.is(0) || !emission.inherit.velocity.is(0))
          target.components.insert(component::velocity);
      }
    }
  }
}

bool CompiledEffect::is_endless() const {
  std::vector<const Kind*> reached{root.target};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i]->is_endless) return true;
    for (const Source& source : reached[i]->sources) {
      if (std::find(reached.begin(), reached.end(), source.target) == reached.end())
        reached.push_back(source.target);
    }
  }
  return false;
}

}  // namespace sparkfield
