#include "compiler/compile.hpp"

#include <algorithm>

#include "base/memory.hpp"
#include "compiler/outline.hpp"
#include "compiler/path_table.hpp"
#include "compiler/plan_neighbors.hpp"
#include "compiler/systems/systems.hpp"
#include "compiler/systems/tables.hpp"
#include "format/text.hpp"

namespace sparkfield {
namespace {

Result<bool> check_components(const Effect& effect, const Registry& registry) {
  for (const ParticleType& type : effect.particles) {
    for (const ComponentValue& given : type.components) {
      const Component c = registry.find(given.name).value_or(0);
      if (c >= component::first_custom && registry.layout[c] == given.size) continue;
      std::string path = path_to(path_to("particles", type.name), given.size == 0 ? "tags" : "components");
      path = path_to(path, given.name);
      std::string problem = path + ": expected a component or tag of this size, defined on the world";
      return Result<bool>::failure(Status::invalid_effect, std::move(problem), std::move(path));
    }
  }
  return {};
}

// These are what can be large of a description.
std::size_t bytes_to_copy(const Effect& effect) {
  constexpr std::size_t bytes_a_path = 4000000;
  std::size_t bytes = 2 * effect.particles.size() * sizeof(KindDraft) + effect.paths.size() * bytes_a_path;
  for (const ParticleType& type : effect.particles) {
    for (const Emission& emission : type.emit) bytes += 2 * emission.shape.points.size() * sizeof(float);
  }
  return bytes;
}

std::size_t bytes_of_mesh(const ParticleType& type) {
  std::size_t corners = 0;
  for (std::size_t option = 0; type.look && option < type.look->mesh_count(); ++option) {
    const Mesh& mesh = type.look->mesh_at(option);
    corners += std::max(mesh.indices.size(), mesh.positions.size() / 3);
  }
  return 3 * corners * sizeof(MeshVertex);
}

void note_play_fields(const KindDraft& kind, CompiledEffect& compiled) {
  List<std::uint16_t>& eased = compiled.eased_params;
  for (const std::uint16_t read : kind.play_fields) {
    compiled.reads_time |= read == field::time;
    if (read < field::params) continue;
    const auto number = static_cast<std::uint16_t>((read - field::params) / 3);
    const bool is_new = std::find(eased.begin(), eased.end(), number) == eased.end();
    if (read == field::eased_param(number) && is_new) eased.push_back(number);
  }
}

Result<bool> record_kinds(std::span<KindDraft> kinds, EffectScope& scope, CompiledEffect& compiled) {
  for (KindDraft& kind : kinds) {
    if (!has_memory_for(bytes_of_mesh(*kind.description)))
      return Result<bool>::failure(Status::out_of_memory);
    kind.images = compiled.images;
    record_kind(kind, kinds, scope, compiled);
    if (kind.graph.ran_out_of_memory()) return Result<bool>::failure(Status::out_of_memory);
    if (!scope.outcome) return std::move(scope.outcome);
    if (!kind.facts->has_neighbors) kind.graph.finish();
    note_play_fields(kind, compiled);
    note_needed_images(kind);
  }
  compiled.takes_emit_options = scope.facts.takes_emit_options;
  for (const auto& [name, size] : scope.emit_variables)
    compiled.emit_variables.push_back({std::string(name), size});
  compiled.reads_pointer = scope.reads_pointer;
  compiled.reads_target = scope.reads_target;
  return {};
}

Result<bool> add_neighbor_passes(std::span<KindDraft> kinds, CompiledEffect& compiled) {
  Result<NeighborPlan> planned = plan_neighbors(kinds);
  if (!planned) return std::move(planned).as<bool>();
  compiled.neighbors = std::move(planned.value);
  for (NeighborPlan::Member& member : compiled.neighbors.members) {
    if (kinds[member.kind].graph.ran_out_of_memory()) return Result<bool>::failure(Status::out_of_memory);
    kinds[member.kind].graph.finish();
    kinds[member.kind].neighbor_results = member.results.size();
    compiled.number(member.probe, member.kind);
    for (EntryPoint& pass : member.passes) compiled.number(pass, member.kind);
  }
  return {};
}

}  // namespace

Result<CompiledEffect> compile_effect(Effect effect, const Registry& registry) {
  Result<EffectFacts> checked = check(effect);
  if (!checked) return std::move(checked).as<CompiledEffect>();
  if (Result<bool> known = check_components(effect, registry); !known)
    return std::move(known).as<CompiledEffect>();
  if (!has_memory_for(bytes_to_copy(effect))) return Result<CompiledEffect>::failure(Status::out_of_memory);
  const EffectFacts& facts = checked.value;

  CompiledEffect compiled{.registry = registry, .play_fields = field::param(facts.param_starts.back())};
  for (std::size_t k = 0; k < effect.params.size(); ++k) {
    const auto& [name, value, is_list] = effect.params[k];
    compiled.params.push_back(
        {name, (is_list ? facts.list_starts : facts.param_starts)[k], {value.begin(), value.end()}, is_list});
  }
  compiled.list_numbers = facts.list_starts.back();
  while (compiled.images.size() < effect.images.size()) compiled.images.push_back(std::make_shared<Bitmap>());

  for (const NamedPath& path : effect.paths)
    compiled.images.emplace_back(std::make_shared<Bitmap>())->words = path_table::words_of(path);

  List<KindDraft> drafts = outline_kinds(effect, facts, compiled);
  EffectScope scope{effect, facts};
  if (Result<bool> recorded = record_kinds(drafts, scope, compiled); !recorded)
    return std::move(recorded).as<CompiledEffect>();
  // Only reading the formulas tells whether its plays need room for a target.
  if (scope.reads_target && !std::exchange(effect.has_target, true)) {
    const target::Numbers usual = target::numbers_of(std::array{TargetBox{}});
    effect.params.push_back({"\ntarget", {usual.begin(), usual.end()}, true});
    return compile_effect(std::move(effect), registry);
  }
  if (Result<bool> planned = add_neighbor_passes(drafts, compiled); !planned)
    return std::move(planned).as<CompiledEffect>();

  compiled.kinds.reserve(drafts.size());
  for (Kind& kind : drafts) compiled.kinds.push_back(std::move(kind));
  return {std::move(compiled)};
}

}  // namespace sparkfield
