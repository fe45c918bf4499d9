#include "compiler/systems/tables.hpp"

#include "compiler/systems/look.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

// The two pixels that a place lies between, along one side.
struct Between {
  Between(Number place, Number side) {
    const Number pixel = clamp(place * side - 0.5F, 0, side - 1);
    first = floor(pixel);
    second = min(first + 1, side - 1);
    share = pixel - first;
  }

  Number first, second, share;
};

Color mix(Color a, const Color& b, Number share) {
  for (std::size_t c = 0; c < a.size(); ++c) a[c] = mix(a[c], b[c], share);
  return a;
}

}  // namespace

program::Number2 place_in_image(program::Number2 uv) { return {repeated(uv.x), 1 - repeated(uv.y)}; }

Color sample_image(std::size_t image, program::Number2 uv) {
  uv = {within_period(uv.x, 1), within_period(uv.y, 1)};
  if (differs_by_pixel(uv.x) || differs_by_pixel(uv.y))
    return read_texture(static_cast<std::uint32_t>(image), uv);

  const auto word = [&](Bits index, Bits last) {
    return Bits(program::lookup(slot_in(bank::images, image), index, last, program::rate::per_step,
                                program::Type::bits));
  };
  const Bits sides = word(0U, 0U);
  const Number width = to_float(sides & 0xffffU);
  const Number height = to_float(sides >> 16);
  const program::Number2 place = place_in_image(uv);
  const Between across(place.x, width);
  const Between down(place.y, height);
  const auto along = [&](Number row) {
    const auto at = [&](Number column) {
      return unpack_color(word(round_to_int(row * width + column + 1), round_to_int(width * height)));
    };
    const Color first = at(across.first);
    return mix(first, at(across.second), across.share);
  };
  const Color above = along(down.first);
  Color color = mix(above, along(down.second), down.share);
  for (std::size_t c = 0; c < 3; ++c) color[c] = color[c] / max(color[3], 1e-4F);
  return color;
}

Number list_entry(const Builder& b, std::size_t param, Number index) {
  using program::Type;
  const List<std::uint16_t>& starts = b.scope.facts.list_starts;
  const Bits each = program::uniform_bits(starts.back(), &starts);
  const Bits play = program::load_bits(slot_in(component::play));
  const Bits first = play * each + program::uniform_bits(starts[param], &starts[param]);
  const Number last_entry =
      program::uniform(static_cast<float>(starts[param + 1] - starts[param] - 1), &starts[param], 1);
  const Bits last = (Bits(b.input(input::last_play, Type::bits)) + 1U) * each - 1U;
  return program::lookup(slot_in(bank::lists), first + round_to_int(clamp(floor(index), 0, last_entry)), last,
                         program::rate::per_step);
}

void note_needed_images(const Kind& kind) {
  if (kind.images.empty()) return;
  List<const EntryPoint*> entries{&kind.start, &kind.step.move, &kind.pack_scaled, &kind.pack_links};
  for (const Source& source : kind.sources) {
    entries.push_back(&source.size);
    entries.push_back(&source.launch);
  }
  for (const EntryPoint* entry : entries) {
    for (const Slot table : find_tables(kind.graph, entry->outputs)) {
      if (bank_of(table) == bank::images) kind.images[index_in_bank(table)]->is_needed_by_particles = true;
    }
  }
}

}  // namespace sparkfield
