#include "compiler/outline.hpp"

#include <algorithm>

#include "compiler/builder.hpp"
#include "format/text.hpp"
#include "math/vectors.hpp"

namespace sparkfield {
namespace {

// Its programs add those that they need.
ComponentSet described_components(const ParticleType& type, bool is_local) {
  ComponentSet components{component::age, component::position, component::play};
  const auto add_if = [&](bool is_needed, Component c) {
    if (is_needed) components.insert(c);
  };
  const auto is_set = [&](const char* name) {
    return Builder::sets(type, type.birth, name) || Builder::sets(type, type.step, name);
  };
  const Look* const look = type.look ? &*type.look : nullptr;
  const std::uint32_t samples = look != nullptr && look->trail ? look->trail->points - 1 : 0;

  add_if(type.life || is_set("life"), component::life);
  // The user's system may well want to move a particle that has a component of theirs.
  add_if(!type.forces.empty() || !type.colliders.empty() || !type.components.empty() || is_set("velocity"),
         component::velocity);
  add_if(is_local || !type.colliders.empty() || samples != 0 || Builder::sets(type, type.step, "position"),
         component::previous);
  add_if((look != nullptr && !look->spin.is(0)) || is_set("spin") ||
             (look != nullptr && type.has_force<Contact>()),
         component::spin);
  add_if((look != nullptr && !look->rotation.is(0)) || is_set("rotation") ||
             components.contains(component::spin),
         component::rotation);
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    components.insert(component::trail + sample / component::samples_per_trail);
  }
  return components;
}

bool shows_birth_order(const Look& look) {
  return look.blend == Look::Blend::alpha || look.blend == Look::Blend::mixed || look.newest_behind ||
         look.ribbon;
}

// What is never replaced would be missing for good, and a set of points would have holes. A population is
// made up again.
bool is_thinned(const Emission& emission, const ParticleType& target) {
  const bool ends = target.life || target.die_when || target.edges == ParticleType::Edges::die ||
                    std::ranges::any_of(target.colliders, &Collider::kill);
  const bool is_figure = emission.shape.type == Shape::Type::points && emission.on != Emission::On::stream;
  return target.emit.empty() && (emission.keep || (ends && !is_figure));
}

// Whether its particles may together make a picture, a word or a pile, which would show what was left out.
bool makes_figure(const ParticleType& type) {
  const auto is_drawn = [](const Emission& emission) { return emission.shape.type == Shape::Type::points; };
  return type.has_force<Contact>() || type.has_force<Fluid>() || type.springs_to_birthplace() ||
         std::ranges::any_of(type.emit, is_drawn) || (type.look && type.look->ribbon) ||
         std::ranges::count(type.colliders, Collider::Type::world, &Collider::type) != 0 ||
         (!type.life && Builder::sets(type, type.birth, "position"));
}

Source outline_source(const Emission& emission, const ParticleType& target) {
  using enum Source::Trigger;
  static constexpr std::array triggers{stream, timer, death, collision};  // By Emission::On.
  Source source{.trigger = emission.keep ? population : triggers[static_cast<std::size_t>(emission.on)],
                .generations = target.generations,
                .is_thinned = is_thinned(emission, target)};
  const Shape& shape = emission.shape;
  source.samples_mesh = shape.type == Shape::Type::mesh;
  if (shape.type != Shape::Type::points) return source;
  source.points.assign(shape.points.begin(), shape.points.end());
  for (std::size_t i = 0; i < shape.colors.size(); i += 4)
    source.point_colors.push_back(rgba_bytes(load(&shape.colors[i])));
  return source;
}

void outline_kind(KindDraft& kind, const Effect& effect, const EffectFacts& facts, const Registry& registry) {
  const ParticleType& type = effect.particles[kind.type];
  kind.name = type.name;
  kind.description = &type;
  kind.facts = &facts.types[kind.type];
  kind.is_local = kind.is_root || (type.space == ParticleType::Space::local &&
                                   (type.part.number == 0 || type.part.is_carried));
  kind.is_scaled = type.part.scale != 1;
  kind.collides = !type.colliders.empty();
  kind.order = type.look && shows_birth_order(*type.look) ? Order::birth : Order::any;
  kind.components = described_components(type, kind.is_local);
  if (kind.facts->loop != 0) kind.components.insert(component::generation);
  for (const ComponentValue& given : type.components) {
    kind.custom.push_back(registry.find(given.name).value_or(0));
    kind.components.insert(kind.custom.back());
  }

  bool lasts = type.look || type.die_when || type.edges == ParticleType::Edges::die;
  for (std::size_t k = 0; k < type.emit.size(); ++k) {
    const std::uint16_t target = kind.facts->targets[k];
    Source& source = kind.sources.emplace_back(outline_source(type.emit[k], effect.particles[target]));
    source.target = target;
    source.salt = salt_of(path_to(kind.facts->path, k));
    source.continues_loop = kind.facts->loop != 0 && kind.facts->loop == facts.types[target].loop;
    lasts = lasts || type.emit[k].is_endless();
  }
  kind.is_endless = !kind.has(component::life) && lasts;
  kind.ends_with_emissions = !kind.has(component::life) && !lasts;
}

// Some components depend on how a kind is born.
void link_sources(KindDraft& target, std::span<KindDraft> kinds, CompiledEffect& compiled) {
  for (KindDraft& emitter : kinds) {
    for (std::size_t k = 0; k < emitter.sources.size(); ++k) {
      Source& source = emitter.sources[k];
      if (source.target != target.index) continue;
      source.queue = static_cast<std::uint16_t>(compiled.queue_count());
      compiled.queues.push_back({emitter.index, static_cast<std::uint16_t>(k)});
      const Emission& emission = emitter.description->emit[k];
      if (emission.keep) target.kept_by = &emission.shape;
      target.inherits_color |= emission.inherit.color || !source.point_colors.empty();
      target.inherits_size |= emission.inherit.size;
      if (!emission.speed.is(0) || !emission.inherit.velocity.is(0))
        target.components.insert(component::velocity);
      target.opens_part |= emitter.description->part.number != target.description->part.number;
    }
  }
  // One with a life, or of a population, would soon be replaced at its old points.
  target.morphs = target.is_endless && target.description->look &&
                  target.description->springs_to_birthplace() && !target.is_root && target.kept_by == nullptr;
  target.inherits_color |= target.morphs;
  if (target.inherits_color) target.components.insert(component::color);
  if (target.inherits_size) target.components.insert(component::size);
  compiled.morphs |= target.morphs;
  compiled.has_populations |= target.kept_by != nullptr;
}

bool reaches_endless_kind(std::span<const KindDraft> kinds, std::uint16_t root) {
  List<std::uint16_t> reached{root};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Kind& kind = kinds[reached[i]];
    if (kind.is_endless) return true;
    for (const Source& source : kind.sources) reached.find_or_add(source.target);
  }
  return false;
}

}  // namespace

List<KindDraft> outline_kinds(const Effect& effect, const EffectFacts& facts, CompiledEffect& compiled) {
  // The start particle follows its play and its like do not, so if they are emitted it needs a kind of its
  // own.
  bool is_start_emitted = false;
  for (const TypeFacts& type : facts.types) {
    for (const std::uint16_t target : type.targets) is_start_emitted |= target == facts.start;
  }
  compiled.types = facts.types.size();
  compiled.root.target = is_start_emitted ? static_cast<std::uint16_t>(compiled.types) : facts.start;
  compiled.root.generations = effect.particles[facts.start].generations;

  List<KindDraft> kinds(compiled.types + (is_start_emitted ? 1 : 0));
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    KindDraft& kind = kinds[k];
    kind.index = static_cast<std::uint16_t>(k);
    kind.is_root = kind.index == compiled.root.target;
    kind.type = kind.is_root ? facts.start : kind.index;
    outline_kind(kind, effect, facts, compiled.registry);
  }
  for (KindDraft& kind : kinds) link_sources(kind, kinds, compiled);
  for (const KindDraft& emitter : kinds) {
    for (const Source& source : emitter.sources) {
      KindDraft& target = kinds[source.target];
      if (facts.takes_emit_options && emitter.hands_emit_velocity_to(target))
        target.components.insert(component::velocity);
    }
  }
  compiled.is_endless = reaches_endless_kind(kinds, compiled.root.target);
  const bool is_ambient = compiled.is_endless && effect.images.empty() && effect.paths.empty() &&
                          std::ranges::none_of(effect.particles, makes_figure);
  // Nothing would make up for an endless particle that was left out, but in a population.
  for (KindDraft& kind : kinds) kind.is_ambient = is_ambient && (!kind.is_endless || kind.kept_by != nullptr);
  return kinds;
}

}  // namespace sparkfield
