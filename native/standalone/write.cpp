#include "standalone/write.hpp"

#include "standalone/neighbor_scripts.hpp"
#include "standalone/scripts.hpp"

namespace sparkfield::standalone {
namespace {

// These write JSON. No text has a quote or a backslash.
std::string json_text(std::string text) {
  std::erase(text, '\n');
  return '"' + text + '"';
}

std::string json_list(std::size_t size, FunctionRef<std::string(std::size_t)> item) {
  std::string text;
  for (std::size_t k = 0; k < size; ++k) text.append(k == 0 ? "" : ",").append(item(k));
  return '[' + text + ']';
}

std::string json_numbers(std::span<const float> numbers) {
  return json_list(numbers.size(), [&](std::size_t k) { return program::decimal(numbers[k]); });
}

// A field with no value is left out.
std::string json_object(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string text;
  for (const auto& [name, value] : fields) {
    if (!value.empty()) text += fill_in("$\"$\":$", {text.empty() ? "" : ",", name, value});
  }
  return '{' + text + '}';
}

std::string json_whole(std::size_t number) { return std::to_string(number); }
std::string json_flag(bool is_set) { return is_set ? "true" : ""; }

std::string json_blend(Blend blend) {
  return json_list(4,
                   [&](std::size_t k) { return json_whole(static_cast<std::size_t>(factors_of(blend)[k])); });
}

bool needs_engine(const Kind& kind) {
  const auto is_plain = [](const Material& material) {
    return material.form == Material::Form::sprite && material.role == Material::Role::paint;
  };
  return kind.sweep_planes != 0 || kind.links ||
         (kind.look && !std::ranges::all_of(kind.look->materials, is_plain));
}

class EffectWriter {
 public:
  explicit EffectWriter(const CompiledEffect& effect) : effect_(effect), layouts_(effect.kinds.size()) {}

  // A record's size is known last, and births come after all that reads their planes.
  std::string write() {
    struct Parts {
      std::string step, first_step, refit, look, sources;
    };
    List<Parts> parts(effect_.kinds.size());
    for (const Kind& kind : effect_.kinds) {
      Parts& own = parts[kind.index];
      RecordLayout& layout = layouts_[kind.index];
      // The newborn have no sums, which makes their step another program.
      const bool has_sums =
          std::ranges::count(effect_.neighbors.members, kind.index, &NeighborPlan::Member::kind) != 0;
      own.step = json_text(step_script(kind, has_sums ? kind.step.move : kind.pack, layout));
      if (has_sums) own.first_step = json_text(step_script(kind, kind.first_step.move, layout));
      if (!kind.refit.is_empty()) own.refit = json_text(refit_script(kind, layout));
      if (kind.look && !kind.look->materials.empty()) own.look = look_of(kind);
    }
    const std::string neighbors = effect_.neighbors.sum_passes != 0 ? neighbors_of(effect_.neighbors) : "";
    for (const Kind& kind : effect_.kinds)
      parts[kind.index].sources =
          json_list(kind.sources.size(), [&](std::size_t k) { return source_of(kind, k); });
    const std::string start = json_text(start_script(effect_, layouts_[effect_.root.target]));

    const std::string kinds = json_list(parts.size(), [&](std::size_t k) {
      return json_object({{"dead", json_whole(layouts_[k].word_of(work::dead, Type::truth))},
                          {"dt", json_whole(layouts_[k].word_of(work::dt, Type::number))},
                          {"words", json_whole(layouts_[k].size())},
                          {"isEndless", json_flag(effect_.kinds[k].is_endless)},
                          {"step", parts[k].step},
                          {"firstStep", parts[k].first_step},
                          {"refit", parts[k].refit},
                          {"look", parts[k].look},
                          {"sources", parts[k].sources}});
    });
    if (!fits_) return {};
    return json_object(
        {{"root", json_object({{"target", json_whole(effect_.root.target)}, {"birth", start}})},
         {"isEndless", json_flag(effect_.is_endless)},
         {"readsPointer", json_flag(effect_.reads_pointer)},
         {"neighbors", neighbors},
         {"kinds", kinds}});
  }

 private:
  std::string neighbors_of(const NeighborPlan& plan) {
    const auto member_of = [&](std::size_t place) {
      const NeighborPlan::Member& member = plan.members[place];
      const Kind& kind = effect_.kinds[member.kind];
      const auto target = [&](std::size_t k) {
        return fill_in("[$,$]", {json_whole(member.targets[k].member),
                                 json_whole(shared_word(member.targets[k].reach))});
      };
      const auto pass = [&](std::size_t k) { return json_text(pass_script(kind, member.passes[k + 1])); };
      return json_object(
          {{"kind", json_whole(member.kind)},
           {"targets", json_list(member.targets.size(), target)},
           {"gather", json_text(gather_script(kind, plan, member.passes[0], layouts_[kind.index]))},
           {"passes", json_list(member.passes.size() - 1, pass)},
           {"deliver", json_text(deliver_script(member, layouts_[kind.index]))}});
    };
    return json_object({{"words", json_whole(shared_word(plan.planes))},
                        {"extent", json_whole(shared_word(plan.extent))},
                        {"members", json_list(plan.members.size(), member_of)}});
  }

  std::string source_of(const Kind& kind, std::size_t index) {
    const Source& source = kind.sources[index];
    RecordLayout& layout = layouts_[kind.index];
    const bool is_population = source.trigger == Source::Trigger::population;
    const auto color = [&](std::size_t k) { return json_whole(source.point_colors[k]); };
    return json_object(
        {{"target", json_whole(source.target)},
         {"turns", is_population ? "" : json_whole(layout.word_of(turns_plane(source, index), Type::truth))},
         {"count", json_text(count_script(kind, index, layout))},
         {"birth", json_text(birth_script(effect_, kind, index, layouts_))},
         {"points", source.points.empty() ? "" : json_numbers(source.points)},
         {"colors", source.point_colors.empty() ? "" : json_list(source.point_colors.size(), color)}});
  }

  std::string textures_of(const Material& material) const {
    std::size_t sheet = block::sheets;
    return json_list(material.textures.size(), [&](std::size_t unit) {
      const MaterialTexture& texture = material.textures[unit];
      if (texture.pictures == 0) return std::string("null");
      const std::size_t image = std::ranges::find(effect_.images, texture.bitmap) - effect_.images.begin();
      return json_object(
          {{texture.bitmap ? "image" : "sheet", json_whole(texture.bitmap ? image : texture.number)},
           {"pictures", json_whole(texture.pictures)},
           {"at", json_whole(std::exchange(sheet, sheet + texture.sheet_size()))}});
    });
  }

  std::string look_of(const Kind& kind) {
    const Material& material = kind.look->materials[0];
    const Shaders shaders = shaders_of(*kind.look, effect_.list_numbers);
    fits_ = fits_ && shaders.first_number + shaders.numbers.size() <= block::most;
    return json_object(
        {{"pack", json_text(pack_script(kind, layouts_[kind.index], shaders.instance))},
         {"floats", json_whole(shaders.instance.size())},
         {"vertex", json_text(shaders.vertex)},
         {"fragment", json_text(shaders.fragment)},
         {"blend", json_blend(material.blend)},
         {"lightPass", has_light_pass(material.blend) ? json_blend(light_pass_blend) : ""},
         {"isSorted", json_flag(kind.look->is_sorted)},
         {"isNewestBehind", json_flag(kind.look->is_newest_behind)},
         {"textures", textures_of(material)},
         {"listsAt", shaders.first_list == shaders.first_number ? "" : json_whole(shaders.first_list)},
         {"numbersAt", json_whole(shaders.first_number)},
         {"numbers", json_numbers(shaders.numbers)}});
  }

  const CompiledEffect& effect_;
  List<RecordLayout> layouts_;  // By kind.
  bool fits_ = true;
};

}  // namespace

std::string write(const CompiledEffect& effect) {
  if (effect.reads_target || std::ranges::any_of(effect.kinds, needs_engine)) return {};
  return EffectWriter(effect).write();
}

}  // namespace sparkfield::standalone
