#include "compiled/material_source.hpp"

#include "program/backends/shader.hpp"

namespace sparkfield {
namespace {

using program::Expression;
using program::fill_in;
using shader::Bank;

// Each `$` takes what the call of `fill_in` gives.
struct Spelling {
  const program::Dialect& dialect;
  const char *attribute, *varying, *types;
  const char *vertex, *surface;
};

constexpr Spelling glsl_spelling{
    .dialect = program::glsl,
    .attribute = "vec4 a$; ",
    .varying = "vec4 v$; ",
    .types = R"(struct Attributes { $uint vertex, instance; };
struct Varyings { $};
struct Corner { vec3 position; bool isHidden; Varyings varyings; };
struct Surface { vec3 color, normal; float opacity, matter, translucency; bool isDiscarded; };
)",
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
constexpr Spelling wgsl_spelling{
    .dialect = program::wgsl,
    .attribute = "a$: vec4f, ",
    .varying = "v$: vec4f, ",
    .types = R"(struct Attributes { $vertex: u32, instance: u32 }
struct Varyings { $}
struct Corner { position: vec3f, isHidden: bool, varyings: Varyings }
struct Surface { color: vec3f, normal: vec3f, opacity: f32, matter: f32, translucency: f32, isDiscarded: bool }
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

// Our own uniforms and textures. Each `$` of a texture is its number.
constexpr char glsl_block[] = R"(layout(std140) uniform Draw {
mat4 view, projection;
$uvec4 numbers[$];
vec4 pictures[$];
} draw;
float picture(uint index) { return draw.pictures[index >> 2u][index & 3u]; }
)";
constexpr char glsl_texture[] = "uniform highp sampler2D texture$;\n";
constexpr char glsl_screen[] = "vec4 screen$(vec2 place) { return textureLod(texture$, place, 0.); }\n";
// A copy of the picture also has what lies left of the viewport and below it.
constexpr char glsl_copy[] = R"(vec4 screen$(vec2 place) {
vec2 share = vec2(draw.viewportWidth, draw.viewportHeight) / vec2(textureSize(texture$, 0));
return textureLod(texture$, 1. - (1. - place) * share, 0.);
}
)";

// Both languages have the same words for these.
Expression name_of_slot(program::Slot slot, bool is_of_vertex, UniformNames uniform) {
  using enum program::Type;
  const std::size_t index = shader::index_in_bank(slot);
  const auto in_vectors = [&](const char* pattern, std::size_t first = 0) {
    return Expression{in_vector(pattern, index - first), number};
  };
  switch (shader::bank_of(slot)) {
    case Bank::view:
      return in_vectors("view[$].$");
    case Bank::projection:
      return in_vectors("projection[$].$");
    case Bank::draw:
    case Bank::number:
    case Bank::picture:
      return uniform(shader::bank_of(slot), index);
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
      if (index == shader::Surface::translucency) return {"shaded.translucency", number};
      if (index >= shader::Surface::normal) return in_vectors("shaded.normal.`$", shader::Surface::normal);
      if (index == shader::Surface::is_discarded) return {"shaded.isDiscarded", truth};
      return {index == shader::Surface::opacity ? "shaded.opacity" : "shaded.matter", number};
    case Bank::fog:
      return in_vectors("fog.`$");
    default:
      return in_vectors("result.`$");
  }
}

std::string statements_of(const program::Code& code, const Spelling& spelling, bool is_of_vertex,
                          UniformNames names) {
  // The look's numbers are slots, so the code's own uniforms are all constants.
  List<std::uint32_t> constants(code.uniforms);
  for (const program::Instruction& instruction : code.once)
    constants[instruction.result] = instruction.detail;
  const auto uniform = [&](program::Register r) { return Expression{.literal = constants[r]}; };
  const auto slot = [&](program::Slot which) { return name_of_slot(which, is_of_vertex, names); };
  const auto entry = [](program::Slot table, const std::string& index) {
    if (shader::bank_of(table) == Bank::texture)
      return Expression{fill_in("table$($)", {std::to_string(shader::index_in_bank(table)), index})};
    return Expression{fill_in("picture($)", {index}), program::Type::number};
  };
  return write_statements(code, spelling.dialect, {uniform, slot, entry, false});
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

std::string in_vector(const char* pattern, std::size_t index) {
  return fill_in(pattern, {std::to_string(index / 4), std::string_view("xyzw").substr(index % 4, 1)});
}

MaterialSource functions_of(const Material& material, Language language, UniformNames names) {
  const Spelling& spelling = language == Language::glsl ? glsl_spelling : wgsl_spelling;
  return {
      .declarations = fill_in(spelling.types, {for_each_number(spelling.attribute, material.inputs.size()),
                                               for_each_number(spelling.varying, material.varyings)}),
      .vertex = fill_in(spelling.vertex, {statements_of(material.vertex, spelling, true, names)}),
      .surface = fill_in(spelling.surface, {statements_of(material.surface, spelling, false, names),
                                            statements_of(material.blending, spelling, false, names)}),
  };
}

MaterialSource source_of(const Material& material, bool may_have_depth) {
  using shader::Draw;
  MaterialSource source =
      functions_of(material, Language::glsl, [&](Bank bank, std::size_t index) -> Expression {
        if (bank == Bank::number) return {in_vector("draw.numbers[$].$", index)};
        if (bank == Bank::picture) return {in_vector("draw.pictures[$].$", index), program::Type::number};
        if (index == Draw::is_lit_by_host || (index == Draw::has_depth && !may_have_depth))
          return {.literal = 0};
        return {fill_in("draw.$", {Draw::names[index]}), program::Type::number};
      });

  std::string fields;
  for (const char* name : Draw::names) fields += fill_in("float $;\n", {name});
  source.declarations += fill_in(glsl_block, {fields, std::to_string(vectors_for(material.numbers.size())),
                                              std::to_string(vectors_for(material.sheets_size()))});
  for (std::size_t k = 0; k < material.textures.size(); ++k) {
    using enum MaterialTexture::Source;
    const MaterialTexture& texture = material.textures[k];
    source.declarations += with_number(texture.source == lists ? glsl_table : glsl_texture, k);

    if (texture.is_of_screen())
      source.declarations += with_number(texture.source == scene_color ? glsl_copy : glsl_screen, k);
  }
  return source;
}

}  // namespace sparkfield
