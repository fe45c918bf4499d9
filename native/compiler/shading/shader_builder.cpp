#include "compiler/shading/shader_builder.hpp"

#include "program/transplant.hpp"

namespace sparkfield::shading {
namespace {

Slot plane_of(Attribute attribute) { return slot_in(bank::instance, static_cast<std::size_t>(attribute)); }

}  // namespace

ShaderBuilder::ShaderBuilder(Builder& b, const Look& look, const ShaderWork& work, Drawable& drawable,
                             Material& material)
    : effect(b.scope.effect),
      look(look),
      work(work),
      material(material),
      kind_(b.kind),
      drawable_(drawable),
      recording_(graph) {
  graph.grow(1024);  // As most materials need.
}

Number ShaderBuilder::number(float value) { return program::uniform(value, this, numbers_++); }

Number ShaderBuilder::input(const MaterialInput& input, std::size_t part) {
  const std::size_t place = inputs.find_or_add(input);
  return program::load(shader::slot_in(shader::Bank::attribute, 4 * place + part), program::rate::per_vertex);
}

Number ShaderBuilder::attribute(Attribute attribute, std::size_t part, int shift) {
  // Lines are not packed by the kind's program, and a colour is packed as bytes.
  for (const program::Output& output : kind_.pack.outputs) {
    if (output.plane != plane_of(attribute) || is(Material::Form::line) || attribute == Attribute::color)
      continue;
    const program::Node& node = kind_.graph[output.values[part]];
    if (node.rate == program::rate::constant) return import(Number::of(output.values[part]));
  }
  return input({attribute, static_cast<std::int8_t>(shift)}, part);
}

Number3 ShaderBuilder::attribute3(Attribute which, int shift) {
  return {attribute(which, 0, shift), attribute(which, 1, shift), attribute(which, 2, shift)};
}

Number ShaderBuilder::mesh_vertex(std::size_t vector, std::size_t part) {
  return input({.shift = static_cast<std::int8_t>(vector), .is_of_mesh = true}, part);
}

Bits ShaderBuilder::index(std::uint8_t which) const {
  return Bits(program::load(shader::slot_in(shader::Bank::index, which), program::rate::per_vertex,
                            program::Type::bits));
}

std::uint32_t ShaderBuilder::texture(const MaterialTexture& texture) {
  return static_cast<std::uint32_t>(material.textures.find_or_add(texture));
}

std::uint32_t ShaderBuilder::image_texture(std::size_t image) {
  const std::uint32_t of_host = effect.images[image].texture;
  if (of_host != 0) return texture({.number = of_host, .pictures = 1});
  return texture({.source = MaterialTexture::Source::bitmap, .pictures = 1, .bitmap = kind_.images[image]});
}

std::size_t ShaderBuilder::sheet_start(std::uint32_t texture) const {
  std::size_t start = 0;
  for (std::uint32_t earlier = 0; earlier < texture; ++earlier)
    start += material.textures[earlier].sheet_size();
  return start;
}

Number ShaderBuilder::sheet(std::uint32_t texture, std::uint8_t field) const {
  return program::load(shader::slot_in(shader::Bank::picture, sheet_start(texture) + field),
                       program::rate::per_draw);
}

Number ShaderBuilder::frame(std::uint32_t texture, Number picture, std::uint8_t field) const {
  using shader::Sheet;
  if (material.textures[texture].pictures == 1) return sheet(texture, Sheet::heading_size + field);
  const auto first = static_cast<std::uint32_t>(sheet_start(texture) + Sheet::heading_size + field);
  const std::uint32_t last = first + (material.textures[texture].pictures - 1) * Sheet::frame_size;
  return program::lookup(shader::slot_in(shader::Bank::picture),
                         round_to_int(picture) * Sheet::frame_size + first, last, program::rate::per_draw);
}

Term ShaderBuilder::record_in_kind(const Value& value, Term::Type type) {
  const program::Recording there(kind_.graph);
  return type == Term::Type::color ? Term(work.pixel->color(value)) : Term(work.pixel->number(value));
}

Appearance ShaderBuilder::follow(const Shading& curves, Number phase) {
  const auto& [size, color] = curves.appearance;
  std::array values{size, color[0], color[1], color[2], color[3]};
  transplant(kind_.graph, values,
             {[](const program::Node& node) { return node.op == program::Op::load; },
              [&](program::NodeId /*phase*/) { return phase; },
              [](const program::Node& node) { return add_node(node); }});
  return {values[0], {values[1], values[2], values[3], values[4]}};
}

// The materials of a look share these.
Number ShaderBuilder::packed_value(Number value) {
  constexpr auto first = static_cast<std::size_t>(Attribute::values);
  for (std::size_t place = first; place < attribute_count; ++place) {
    const auto attribute = static_cast<Attribute>(place);
    if (std::exchange(drawable_.widths[place], 4) == 0)
      kind_.pack.add({program::Op::record4, plane_of(attribute)});
    auto& values =
        std::ranges::find(kind_.pack.outputs, plane_of(attribute), &program::Output::plane)->values;
    for (std::size_t part = 0; part < values.size(); ++part) {
      if (values[part] == program::Graph::zero) values[part] = value.id;
      if (values[part] == value.id) return input({attribute}, part);
    }
  }
  has_too_many_values = true;
  return {};
}

Number ShaderBuilder::import(Number value, FunctionRef<Number(Number)> carry,
                             FunctionRef<Number(const program::Node&)> add) {
  const auto is_of_particle = [](const program::Node& node) {
    return node.rate != program::rate::constant && (node.rate & program::rate::per_pixel) == 0;
  };
  const auto pack = [&](program::NodeId id) { return carry_as_numbers(kind_.graph, id, carry); };
  transplant(kind_.graph, {&value, 1}, {is_of_particle, pack, add});
  return value;
}

Number ShaderBuilder::import(Number value) {
  return import(
      value, [&](Number number) { return packed_value(number); },
      [](const program::Node& node) { return add_node(node); });
}

Number ShaderBuilder::import_for_pixels(Number value, FunctionRef<Number(const program::Node&)> add) {
  return import(
      value, [&](Number number) { return held_constant(packed_value(number)); }, add);
}

}  // namespace sparkfield::shading
