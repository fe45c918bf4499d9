#include "world/compiled_effect.hpp"

#include "ecs/memory.hpp"
#include "effect/text.hpp"
#include "systems/systems.hpp"

namespace sparkfield {
namespace {

// The components that follow from a type's description alone. Its programs add those that they need.
ComponentSet described_components(const ParticleType& type, bool is_carried) {
  ComponentSet components{component::age, component::position, component::play};
  const auto add_if = [&](bool is_needed, Component c) {
    if (is_needed) components.insert(c);
  };
  const auto is_set = [&](const char* name) {
    return Recorder::sets(type, type.birth, name) || Recorder::sets(type, type.step, name);
  };
  const Look* const look = type.look ? &*type.look : nullptr;
  const std::uint32_t samples = look != nullptr && look->trail ? look->trail->points - 1 : 0;
  add_if(type.life || is_set("life"), component::life);
  // The user's system may well want to move a particle that has a component of theirs.
  add_if(!type.forces.empty() || !type.colliders.empty() || !type.components.empty() || is_set("velocity"),
         component::velocity);
  add_if(is_carried || !type.colliders.empty() || samples != 0 || Recorder::sets(type, type.step, "position"),
         component::previous);
  add_if((look != nullptr && !look->spin.is(0)) || is_set("spin"), component::spin);
  add_if((look != nullptr && !look->rotation.is(0)) || is_set("rotation") ||
             components.contains(component::spin),
         component::rotation);
  add_if(look != nullptr && look->blend == Look::Blend::alpha, component::serial);
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    components.insert(component::trail + sample / component::samples_per_trail);
  }
  return components;
}

std::uint32_t color_as_bytes(const float* rgba) {
  const Word4 bytes = round_to_int(load(rgba) * 255);
  return bytes.raw[0] | bytes.raw[1] << 8U | bytes.raw[2] << 16U | bytes.raw[3] << 24U;
}

}  // namespace

std::optional<Component> Registry::find(std::string_view name) const {
  for (std::size_t i = 0; i < custom_names.size(); ++i) {
    if (name == custom_names[i]) return static_cast<Component>(component::first_custom + i);
  }
  // In the order of their numbers.
  static constexpr std::array open{"age",      "life", "position", "velocity",
                                   "rotation", "spin", "size",     "color"};
  for (std::size_t c = 0; c < open.size(); ++c) {
    if (name == open[c]) return static_cast<Component>(c);
  }
  return std::nullopt;
}

Result<std::shared_ptr<const CompiledEffect>> CompiledEffect::compile(Effect&& effect,
                                                                      const Registry& registry) {
  using Compiled = Result<std::shared_ptr<const CompiledEffect>>;
  Result<EffectFacts> checked = check(effect);
  if (!checked) return std::move(checked).as<std::shared_ptr<const CompiledEffect>>();
  for (const ParticleType& type : effect.particles) {
    for (const Attachment& attachment : type.components) {
      const Component c = registry.find(attachment.name).value_or(0);
      if (c >= component::first_custom && registry.layout[c] == attachment.size) continue;
      std::string path =
          path_to(path_to("particles", type.name), attachment.size == 0 ? "tags" : "components");
      path = path_to(path, attachment.name);
      std::string problem = path + ": expected a component or tag of this size, defined on the world";
      return Compiled::failure(Status::invalid_effect, std::move(problem), std::move(path));
    }
  }
  if (!has_room(effect.particles.size() * sizeof(Kind))) return Compiled::failure(Status::out_of_memory);
  auto compiled = std::make_shared<CompiledEffect>(std::move(effect), std::move(checked.value), registry);
  Result<bool> recorded = compiled->record();
  if (!recorded) return std::move(recorded).as<std::shared_ptr<const CompiledEffect>>();
  return {std::move(compiled)};
}

CompiledEffect::CompiledEffect(Effect&& effect, EffectFacts&& checked, const Registry& components)
    : description(std::move(effect)), facts(std::move(checked)), registry(&components) {
  // The start particle follows its play and its like do not, so then it needs a kind of its own.
  bool start_is_emitted = false;
  for (const TypeFacts& type : facts.types) {
    for (const std::uint16_t target : type.targets) start_is_emitted |= target == facts.start;
  }
  const std::size_t type_count = facts.types.size();
  kinds = List<Kind>(type_count + (start_is_emitted ? 1 : 0));
  Kind& root_kind = start_is_emitted ? kinds.back() : kinds[facts.start];
  root_kind.is_root = true;
  root.emission = &root_emission;
  root.target = &root_kind;

  for (std::size_t i = 0; i < kinds.size(); ++i) {
    kinds[i].index = static_cast<std::uint16_t>(i);
    outline_kind(kinds[i], i < type_count ? i : facts.start);
  }
  link_sources();
}

void CompiledEffect::outline_kind(Kind& kind, std::size_t type_index) {
  const ParticleType& type = description.particles[type_index];
  kind.type = &type;
  kind.facts = &facts.types[type_index];
  kind.is_carried = kind.is_root || type.space == ParticleType::Space::local;
  kind.components = described_components(type, kind.is_carried);
  if (kind.facts->loop != 0) kind.components.insert(component::generation);
  if (kind.has(component::serial)) kind.order = Order::birth;
  for (const Attachment& attachment : type.components) {
    kind.custom.push_back(registry->find(attachment.name).value_or(0));
    kind.components.insert(kind.custom.back());
  }

  bool lasts = type.look || type.die_when || type.edges == ParticleType::Edges::die;
  kind.sources = List<Source>(type.emit.size());
  for (std::size_t slot = 0; slot < type.emit.size(); ++slot) {
    const std::uint16_t target = kind.facts->targets[slot];
    Source& source = kind.sources[slot];
    source.emission = &type.emit[slot];
    source.target = &kinds[target];
    source.salt = salt_of(path_to(kind.facts->path, slot));
    source.continues_loop = kind.facts->loop != 0 && kind.facts->loop == facts.types[target].loop;
    lasts = lasts || source.emission->is_endless();
  }
  kind.is_endless = !kind.has(component::life) && lasts;
  kind.ends_with_emissions = !kind.has(component::life) && !lasts;
}

// Some components depend on how a kind is born.
void CompiledEffect::link_sources() {
  sources.push_back(&root);
  for (Kind& target : kinds) {
    for (Kind& emitter : kinds) {
      for (Source& source : emitter.sources) {
        if (source.target != &target) continue;
        source.queue = static_cast<std::uint16_t>(sources.size());
        sources.push_back(&source);

        const Emission& emission = *source.emission;
        if (emission.keep) target.kept_by = &emission.shape;
        keeps |= emission.keep.has_value();
        const std::vector<float>& colors = emission.shape.colors;
        const bool has_points = emission.shape.type == Shape::Type::points;
        for (std::size_t i = 0; has_points && i < colors.size(); i += 4) {
          source.point_colors.push_back(color_as_bytes(&colors[i]));
        }
        target.inherits_color |= emission.inherit.color || !source.point_colors.empty();
        if (target.inherits_color) target.components.insert(component::color);
        if (!emission.speed.is(0) || !emission.inherit.velocity.is(0))
          target.components.insert(component::velocity);
      }
    }
    // One with a life, or of a population, would soon be replaced at its old points.
    target.morphs = target.is_endless && target.type->look && target.type->springs_to_birthplace() &&
                    !target.is_root && target.kept_by == nullptr;
    target.inherits_color |= target.morphs;
    if (target.morphs) target.components.insert(component::color);
    morphs |= target.morphs;
  }
}

Result<bool> CompiledEffect::record() {
  EffectScope scope{description, facts};
  for (Kind& kind : kinds) {
    if (!has_room(0)) return Result<bool>::failure(Status::out_of_memory);
    record_kind(kind, scope);
    if (kind.script.graph.ran_out_of_memory()) return Result<bool>::failure(Status::out_of_memory);
    if (!scope.outcome) return std::move(scope.outcome);
    for (const std::uint16_t read : kind.play_fields) {
      reads_time |= read == field::time;
      if (read < field::params) continue;
      const auto number = static_cast<std::uint16_t>((read - field::params) / 3);
      const bool is_new = std::find(eased_params.begin(), eased_params.end(), number) == eased_params.end();
      if (read == field::eased_param(number) && is_new) eased_params.push_back(number);
    }
  }
  reads_pointer |= scope.reads_pointer;
  const program::Recording recording(root_script.graph);
  root.launch.script = &root_script;
  record_root_launch(root);
  return {};
}

const CompiledEffect::OnGpu& CompiledEffect::on_gpu(const Kind& kind) const {
  if (on_gpu_.empty()) on_gpu_ = List<OnGpu>(kinds.size());
  OnGpu& found = on_gpu_[kind.index];
  if (found.passes || found.why_not != nullptr) return found;
  found.why_not = gpu::why_on_cpu(kind);
  if (found.why_not != nullptr) return found;
  if (has_room(kind.script.graph.size() * 2 * Job::bytes_a_node))
    found.passes = std::make_unique<gpu::Passes>(kind, registry->layout);
  if (!found.passes || !found.passes->fit()) found = {"it is too large for a shader"};
  return found;
}

bool CompiledEffect::is_endless() const {
  List<const Kind*> reached{root.target};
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
