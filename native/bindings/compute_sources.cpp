// An effect's compute programs, as web/src/webgpu/compute/sources.ts describes them.
#include <emscripten/bind.h>

#include "bindings/js_types.hpp"
#include "program/backends/shader.hpp"
#include "runtime/loaded_effect.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ComputeSources);

// It is JSON, since Embind would bring code for each shape of object. No text of the user's is in it.
using Json = std::string;

template <class T>
Json number(T value) {
  if constexpr (std::is_floating_point_v<T>)
    return program::decimal(value);
  else
    return std::to_string(static_cast<std::uint32_t>(value));
}

Json quoted(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return '"' + text + '"';
}

template <class Items, class F>
Json list_of(const Items& items, F f) {
  Json text;
  for (const auto& item : items) text.append(text.empty() ? "" : ",").append(f(item));
  return "[" + text + "]";
}

Json object(std::initializer_list<std::pair<const char*, Json>> fields) {
  Json text;
  for (const auto& [name, value] : fields)
    text += program::fill_in("$\"$\":$", {text.empty() ? "" : ",", name, value});
  return "{" + text + "}";
}

Json source_of(const Source& source, const compute::KindPrograms& emitter) {
  const auto handed = [&](std::uint8_t place) {
    return object({{"place", number(place)}, {"from", quoted(emitter.name_of(source.heritage[place]))}});
  };
  return object({{"trigger", number(source.trigger)},
                 {"target", number(source.target)},
                 {"queue", number(source.queue)},
                 {"salt", number(source.salt)},
                 {"generations", number(source.generations)},
                 {"continuesLoop", number(source.continues_loop)},
                 {"isThinned", number(source.is_thinned)},
                 {"heritage", list_of(source.inherited, handed)}});
}

Json look_of(const compute::KindPrograms& programs) {
  const Kind& kind = *programs.kind;
  if (!kind.look) return "null";
  return object({{"offsets", list_of(programs.offsets, number<std::uint32_t>)},
                 {"instanceTexels", number(programs.instance_bytes / 16)},
                 {"pointTexels", number(programs.point_bytes / 16)},
                 {"points", number(kind.look->strip_points)},
                 {"duration", number(kind.trail_duration)},
                 {"fadesOut", number(kind.has(component::trail) && kind.look->curves.fades_out())},
                 {"isPathSmooth", number(kind.is_path_smooth)},
                 {"isSorted", number(kind.look->is_sorted)},
                 {"isNewestBehind", number(kind.look->is_newest_behind)}});
}

Json kind_of(const compute::KindPrograms& programs) {
  const Kind& kind = *programs.kind;
  const auto function = [&](const compute::Function& each) {
    return "[" + quoted(each.name) + "," + quoted(programs.statements(each)) + "]";
  };
  const auto response = [](const Kind::Response& each) {
    return object({{"layers", number(each.layers)}, {"kills", number(each.kills)}});
  };
  return object(
      {{"planes", list_of(programs.planes, [&](Slot plane) { return quoted(programs.name_of(plane)); })},
       {"stride", number(programs.stride())},
       {"functions", list_of(programs.functions, function)},
       {"sources", list_of(kind.sources, [&](const Source& source) { return source_of(source, programs); })},
       {"responses", list_of(kind.responses, response)},
       {"wallLayers", number(kind.wall_layers)},
       {"isRoot", number(kind.is_root)},
       {"isLocal", number(kind.is_local)},
       {"collides", number(kind.collides)},
       {"look", look_of(programs)}});
}

Json neighbors_of(const NeighborPlan& plan) {
  const auto target = [](const NeighborPlan::Target& each) {
    return object({{"member", number(each.member)}, {"reach", number(each.reach)}});
  };
  const auto member = [&](const NeighborPlan::Member& each) {
    return object({{"kind", number(each.kind)},
                   {"targets", list_of(each.targets, target)},
                   {"results", list_of(each.results, number<std::uint8_t>)}});
  };
  return object({{"members", list_of(plan.members, member)},
                 {"gathered", list_of(plan.gathered, number<std::uint8_t>)},
                 {"extent", number(plan.extent)},
                 {"planes", number(plan.planes)},
                 {"sumPasses", number(plan.sum_passes)}});
}

ComputeSources sources_of(const LoadedEffect& effect) {
  const compute::Programs* const programs = effect.compute_programs();
  if (programs == nullptr) return ComputeSources(val::undefined());
  const Json text = object({{"number", number(programs->number)},
                            {"kinds", list_of(programs->kinds, kind_of)},
                            {"neighbors", neighbors_of(effect.neighbors)}});
  return ComputeSources(val::u8string(text.c_str()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(compute_sources) {
  emscripten::register_type<ComputeSources>("string | undefined");
  emscripten::function("computeSourcesOf(effect)", &sources_of);
}

}  // namespace sparkfield::bindings
