#include "compiled/material_source.hpp"

#include "program/backends/shader.hpp"

namespace sparkfield {
namespace {

using program::Expression;
using program::fill_in;
using shader::Bank;

// Each `$` takes what the call of `fill_in` gives.
struct Frame {
  const program::Dialect& dialect;
  const char *draw_field, *attribute, *varying, *declarations;
  const char *texture, *table;  // Each `$` of these is the texture's number.
  const char *vertex, *surface;
};

constexpr Frame glsl_frame{
    .dialect = program::glsl,
    .draw_field = "float $;\n",
    .attribute = "vec4 a$; ",
    .varying = "vec4 v$; ",
    .declarations = R"(layout(std140) uniform Draw {
mat4 view, projection;
$uvec4 numbers[$];
vec4 pictures[$];
} draw;
struct Attributes { $uint vertex, instance; };
struct Varyings { $};
struct Corner { vec3 position; bool isHidden; Varyings varyings; };
struct Surface { vec3 color; float opacity, matter; bool isDiscarded; };
float picture(uint index) { return draw.pictures[index >> 2u][index & 3u]; }
)",
    .texture = "uniform highp sampler2D texture$;\n",
    .table = glsl_table,
    .vertex = R"(Corner vertex(mat4 view, mat4 projection, Attributes attributes) {
Corner corner;
$return corner;
}
)",
    .surface = R"(Surface surface(mat4 view, mat4 projection, Varyings varyings) {
Surface shaded;
$return shaded;
}
vec4 blend(Surface shaded, vec4 fog) {
vec4 result;
$return result;
}
)",
};

// A branch before a slope is taken alike by all the pixels of a particle, which WGSL cannot know.
constexpr Frame wgsl_frame{
    .dialect = program::wgsl,
    .draw_field = "$: f32,\n",
    .attribute = "a$: vec4f, ",
    .varying = "v$: vec4f, ",
    .declarations = R"(struct Draw {
view: mat4x4f, projection: mat4x4f,
$numbers: array<vec4u, $>,
pictures: array<vec4f, $>,
}
@group(0) @binding(0) var<uniform> draw: Draw;
struct Attributes { $vertex: u32, instance: u32 }
struct Varyings { $}
struct Corner { position: vec3f, isHidden: bool, varyings: Varyings }
struct Surface { color: vec3f, opacity: f32, matter: f32, isDiscarded: bool }
fn picture(index: u32) -> f32 { return draw.pictures[index >> 2u][index & 3u]; }
)",
    .texture = R"(@group(0) @binding(2 * $ + 1) var texture$: texture_2d<f32>;
@group(0) @binding(2 * $ + 2) var sampler$: sampler;
)",
    .table = R"(@group(0) @binding(2 * $ + 1) var texture$: texture_2d<u32>;
fn table$(index: u32) -> u32 { return textureLoad(texture$, vec2u(index % 2048u, index / 2048u), 0).r; }
)",
    .vertex = R"(fn vertex(view: mat4x4f, projection: mat4x4f, attributes: Attributes) -> Corner {
var corner: Corner;
$return corner;
}
)",
    .surface = R"(@diagnostic(off, derivative_uniformity)
fn surface(view: mat4x4f, projection: mat4x4f, varyings: Varyings) -> Surface {
var shaded: Surface;
$return shaded;
}
fn blend(shaded: Surface, fog: vec4f) -> vec4f {
var result: vec4f;
$return result;
}
)",
};

// Both languages have the same words for these.
Expression name_of_slot(program::Slot slot, bool is_of_vertex) {
  using enum program::Type;
  const std::size_t index = shader::index_in_bank(slot);
  const auto in_vectors = [&](const char* pattern, program::Type type = number) {
    return Expression{
        fill_in(pattern, {std::to_string(index / 4), std::string_view("xyzw").substr(index % 4, 1)}), type};
  };
  switch (shader::bank_of(slot)) {
    case Bank::view:
      return in_vectors("view[$].$");
    case Bank::projection:
      return in_vectors("projection[$].$");
    case Bank::draw:
      return {fill_in("draw.$", {shader::Draw::names[index]}), number};
    case Bank::number:
      return in_vectors("draw.numbers[$].$", bits);
    case Bank::picture:
      return in_vectors("draw.pictures[$].$");
    case Bank::attribute:
      return in_vectors("attributes.a$.$");
    case Bank::index:
      return {index == shader::Index::vertex ? "attributes.vertex" : "attributes.instance"};
    case Bank::corner:
      return index == shader::Corner::is_hidden ? Expression{"corner.isHidden", truth}
                                                : in_vectors("corner.position.`$");
    case Bank::varying:
      return in_vectors(is_of_vertex ? "corner.varyings.v$.$" : "varyings.v$.$");
    case Bank::surface:
      if (index < shader::Surface::opacity) return in_vectors("shaded.color.`$");
      if (index == shader::Surface::is_discarded) return {"shaded.isDiscarded", truth};
      return {index == shader::Surface::opacity ? "shaded.opacity" : "shaded.matter", number};
    case Bank::fog:
      return in_vectors("fog.`$");
    default:
      return in_vectors("result.`$");
  }
}

std::string statements_of(const program::Code& code, const Frame& frame, bool is_of_vertex,
                          bool may_have_depth) {
  // The look's numbers are slots, so the code's own uniforms are all constants.
  List<std::uint32_t> constants(code.uniforms);
  for (const program::Instruction& instruction : code.once)
    constants[instruction.result] = instruction.detail;
  const auto uniform = [&](program::Register r) { return Expression{.literal = constants[r]}; };
  const auto slot = [&](program::Slot which) {
    const bool is_off = !may_have_depth && which == shader::slot_in(Bank::draw, shader::Draw::has_depth);
    return is_off ? Expression{.literal = 0} : name_of_slot(which, is_of_vertex);
  };
  const auto entry = [](program::Slot table, const std::string& index) {
    if (shader::bank_of(table) == Bank::texture)
      return Expression{fill_in("table$($)", {std::to_string(shader::index_in_bank(table)), index})};
    return Expression{fill_in("picture($)", {index}), program::Type::number};
  };
  return write_statements(code, frame.dialect, {uniform, slot, entry, false});
}

}  // namespace

std::string with_number(std::string_view pattern, std::size_t number) {
  std::string text;
  for (const char c : pattern) text += c == '$' ? std::to_string(number) : std::string(1, c);
  return text;
}

std::string for_each_number(std::string_view pattern, std::size_t count) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) text += with_number(pattern, number);
  return text;
}

MaterialSource source_of(const Material& material, Language language, bool may_have_depth) {
  const Frame& frame = language == Language::glsl ? glsl_frame : wgsl_frame;
  std::string fields;
  for (const char* name : shader::Draw::names) fields += fill_in(frame.draw_field, {name});
  std::string textures;
  for (std::size_t k = 0; k < material.textures.size(); ++k)
    textures += with_number(
        material.textures[k].source == MaterialTexture::Source::lists ? frame.table : frame.texture, k);
  return {
      .declarations =
          fill_in(frame.declarations, {fields, std::to_string(vectors_for(material.numbers.size())),
                                       std::to_string(vectors_for(material.sheets_size())),
                                       for_each_number(frame.attribute, material.inputs.size()),
                                       for_each_number(frame.varying, material.varyings)}) +
          textures,
      .vertex = fill_in(frame.vertex, {statements_of(material.vertex, frame, true, may_have_depth)}),
      .surface = fill_in(frame.surface, {statements_of(material.surface, frame, false, may_have_depth),
                                         statements_of(material.blending, frame, false, may_have_depth)}),
  };
}

}  // namespace sparkfield
