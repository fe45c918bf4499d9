#include "world/print_effect.hpp"

#include "format/text.hpp"
#include "program/print.hpp"
#include "runtime/program_cache.hpp"

namespace sparkfield {
namespace {

// The name of the slots from `first` up to the next label's.
struct Label {
  std::size_t first;
  const char* text;
  bool has_axes = false;
};

std::string label_of(std::size_t slot, std::initializer_list<Label> labels) {
  Label found = *labels.begin();
  for (const Label& label : labels) {
    if (label.first <= slot && label.first > found.first) found = label;
  }
  const std::size_t part = slot - found.first;
  if (found.has_axes && part < 4) return std::string(found.text) + "." + "xyzw"[part];
  const bool is_list = std::string_view(found.text).ends_with("[]");
  const std::string name(found.text, std::string_view(found.text).size() - (is_list ? 2 : 0));
  return is_list || part != 0 ? path_to(name, part) : name;
}

std::string play_field_name(const CompiledEffect& effect, std::size_t slot) {
  if (slot < field::params) {
    return label_of(slot, {{field::origin, "play.origin", true},
                           {field::turn, "play.turn", true},
                           {field::scale, "play.scale"},
                           {field::old_placement, "play.old_placement[]"},
                           {field::shown, "play.shown[]"},
                           {field::rate, "play.rate"},
                           {field::lost_epoch, "play.lost[]"},
                           {field::jump, "play.jump", true},
                           {field::time_remainder, "play.time_remainder[]"},
                           {field::hidden, "play.hidden"},
                           {field::teleports, "play.teleports"},
                           {field::opacity, "play.opacity"},
                           {field::density, "play.density"},
                           {field::seed, "play.seed"},
                           {field::time, "play.time"}});
  }
  const std::size_t number = (slot - field::params) / 3;
  const CompiledParam* found = effect.params.data();
  while (found->is_list || found->first + found->value.size() <= number) ++found;
  const CompiledParam& param = *found;
  const char* const list = slot == field::param(number)         ? "params"
                           : slot == field::eased_param(number) ? "eased_params"
                                                                : "old_params";
  const std::string name = path_to(list, param.name);
  return param.value.size() == 1 ? name : path_to(name, number - param.first);
}

std::string input_name(const CompiledEffect& effect, Slot slot) {
  if (slot >= effect.first_emit_input()) return path_to("emitted", slot - effect.first_emit_input());
  if (slot >= input::play_fields + effect.play_fields) return "density";
  if (slot >= input::play_fields) return play_field_name(effect, slot - input::play_fields);
  return label_of(slot, {{input::dt, "dt"},
                         {input::wind, "wind", true},
                         {input::epoch, "epoch"},
                         {input::time_in_epoch, "time_in_epoch"},
                         {input::view_center, "view_center", true},
                         {input::view_size, "view_size", true},
                         {input::old_view_center, "old_view[]"},
                         {input::pointer, "pointer", true},
                         {input::has_pointer, "has_pointer"},
                         {input::pointer_down, "pointer_down"},
                         {input::head_start, "head_start"},
                         {input::seed, "seed"},
                         {input::pace, "pace"},
                         {input::lag, "lag"},
                         {input::last_play, "last_play"},
                         {input::drift, "drift[]"}});
}

std::string plane_name(const CompiledEffect& effect, Slot slot) {
  if (bank_of(slot) >= bank::play) return play_field_name(effect, slot - slot_in(bank::play));
  if (bank_of(slot) >= component::first_custom && bank_of(slot) < bank::extra) {
    return path_to(effect.registry.custom_names[bank_of(slot) - component::first_custom],
                   index_in_bank(slot));
  }
  return label_of(slot, {{slot_in(component::age), "age"},
                         {slot_in(component::life), "life"},
                         {slot_in(component::position), "position", true},
                         {slot_in(component::velocity), "velocity", true},
                         {slot_in(component::rotation), "rotation"},
                         {slot_in(component::spin), "spin"},
                         {slot_in(component::size), "size"},
                         {slot_in(component::color), "color"},
                         {slot_in(component::previous), "previous", true},
                         {slot_in(component::play), "play"},
                         {slot_in(component::key), "key"},
                         {slot_in(component::trail), "trail[]"},
                         {slot_in(bank::extra), "extra[]"},
                         {work::dt, "newborn.dt"},
                         {work::key, "newborn.key"},
                         {work::index, "newborn.index"},
                         {work::count, "newborn.count"},
                         {work::dead, "dead"},
                         {work::collided, "collided"},
                         {work::burst_size, "burst_size"},
                         {work::burst_chance, "burst_chance"},
                         {work::handed_down, "handed_down[]"},
                         {work::on_mesh, "on_mesh[]"},
                         {work::travel, "travel", true},
                         {work::handed, "handed", true},
                         {work::timers, "timers[]"},
                         {slot_in(bank::heritage), "heritage[]"},
                         {slot_in(bank::instance), "instance[]"},
                         {slot_in(bank::images), "images[]"},
                         {slot_in(bank::lists), "lists"},
                         {slot_in(bank::points), "points[]"}});
}

}  // namespace

std::string print_entry(const CompiledEffect& effect, const EntryPoint& entry) {
  if (entry.outputs.empty()) return "";
  PlayTable plays(effect.play_fields, effect.input_count());
  plays.resize(1);
  plays.set_lone_slot(0);
  for (const std::size_t field : {field::scale + 0, field::turn + 3, field::rate + 0}) plays.set(field, 0, 1);
  ProgramCache cache;
  const program::Program* const program = cache.find(effect, std::array{&entry}, plays);
  if (program == nullptr) return "out of memory\n";
  return print(program->code(), [&](program::Op op, Slot slot) {
    return op == program::Op::input ? input_name(effect, slot) : plane_name(effect, slot);
  });
}

std::string print_effect(const CompiledEffect& effect) {
  std::string text;
  for (const Kind& kind : effect.kinds) {
    const auto add = [&](const std::string& title, const EntryPoint& entry) {
      if (!entry.outputs.empty()) text += kind.name + ": " + title + "\n" + print_entry(effect, entry) + "\n";
    };
    add("start", kind.start);
    add("settle", kind.settle);
    add("first step", kind.first_step.move);
    add("step", kind.step.move);
    if (kind.can_coast) {
      add("drift", kind.drift);
      add("coast", kind.coast);
      add("catch up", kind.catch_up);
    }
    add("pack", kind.pack);
    add("link", kind.pack_links);
    add("read", kind.read.plain);
    for (std::size_t k = 0; k < kind.sources.size(); ++k) {
      add(path_to("emit", k) + " size", kind.sources[k].size);
      add(path_to("emit", k) + " launch", kind.sources[k].launch);
    }
  }
  return text;
}

}  // namespace sparkfield
