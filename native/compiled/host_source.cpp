#include "compiled/host_source.hpp"

#include <bit>

namespace sparkfield {
namespace {

using program::fill_in;
using shader::Bank;
using std::to_string;
using TextureSource = MaterialTexture::Source;

// Each `$` takes what the call of `fill_in` gives.
struct HostFrame {
  const char *whole, *common, *table, *screen, *depth, *fetch, *floats, *bytes, *place, *shade, *bend;
};

constexpr HostFrame glsl_host{
    .whole = "uint",
    .common = R"(Varyings passed;
mat4 drawMatrix(int k) { return mat4(hostDraw[k], hostDraw[k + 1], hostDraw[k + 2], hostDraw[k + 3]); }
float picture(uint index) { return hostDraw[$u + (index >> 2u)][index & 3u]; }
)",
    .table = R"(uint table$(uint index) {
uint texel = uint(hostDraw[$].w) + (index >> 2u);
return texelFetch(texture$, ivec2(texel & 2047u, texel >> 11u), 0)[index & 3u];
}
)",
    .screen =
        "vec4 screen$(vec2 at) { return textureLod(texture$`, at * hostDraw[$].xy + hostDraw[$].zw, 0.); }\n",
    .depth =
        "vec4 screen$(vec2 at) { return textureLod(texture$`, at * hostDraw[$].xy + hostDraw[$].zw, 0.); }\n",
    .fetch =
        R"(uvec4 instanceTexel(uint texel) { return texelFetch(texture$, ivec2(texel & 2047u, texel >> 11u), 0); }
uvec4 instanceWords(vec4 array, uint index, uint count) {
uint word = uint(array.y) + index * uint(array.z), skipped = word & 3u;
uint texel = uint(array.x) + (word >> 2u);
uvec4 a = instanceTexel(texel), b = a;
if (skipped + count > 4u) { b = instanceTexel(texel + 1u); }
return skipped == 0u ? a : skipped == 1u ? uvec4(a.yzw, b.x) : skipped == 2u ? uvec4(a.zw, b.xy) : uvec4(a.w, b.xyz);
}
)",
    .floats = "uintBitsToFloat($), ",
    .bytes = "vec4(($.xxxx >> uvec4(0, 8, 16, 24)) & 255u) / 255., ",
    .place = R"(vec3 placeCorner(uint index, uint instance, vec4 first, vec4 second) {
vec4 head = hostDraw[$];
uint points = $, particle = instance / points;
if (head.y >= 0.) { particle = instanceWords(vec4(head.xy, 1, 0), particle, 1u).x; }
uint point = particle * points + instance % points;
Corner corner = vertex(drawMatrix(0), drawMatrix(4), Attributes($index, instance));
passed = corner.varyings;
return corner.isHidden ? vec3(0) : ($vec4(corner.position, 1)).xyz;
}
)",
    .shade = R"(Surface shadedPixel;
void shadePixel() {
shadedPixel = surface(drawMatrix(0), drawMatrix(4), passed);
if (shadedPixel.isDiscarded) { discard; }
}
vec4 finishPixel(vec3 color, vec4 fog) {
Surface shaded = shadedPixel;
$
}
)",
    .bend =
        R"(vec2 shift = clamp(shaded.color.xy * shaded.opacity, -.25, .25) * vec2($ / $, sign(hostDraw[5].y));
return screen$(shaded.normal.xy - shift) * min(2. * shaded.opacity, 1.);)",
};

constexpr HostFrame wgsl_host{
    .whole = "u32",
    .common = R"(var<private> passed: Varyings;
fn drawMatrix(k: i32) -> mat4x4f { return mat4x4f(hostDraw[k], hostDraw[k + 1], hostDraw[k + 2], hostDraw[k + 3]); }
fn picture(index: u32) -> f32 { return hostDraw[$u + (index >> 2u)][index & 3u]; }
)",
    .table = R"(fn table$(index: u32) -> u32 {
let texel = u32(hostDraw[$].w) + (index >> 2u);
return textureLoad(texture$, vec2u(texel & 2047u, texel >> 11u), 0)[index & 3u];
}
)",
    .screen = R"(fn screen$(at: vec2f) -> vec4f {
return textureSampleLevel(texture$, sampler$, at * hostDraw[$].xy + hostDraw[$].zw, 0);
}
)",
    .depth = R"(fn screen$(at: vec2f) -> vec4f {
let size = vec2f(textureDimensions(texture$));
return vec4f(textureLoad(texture$, vec2u(clamp((at * hostDraw[$].xy + hostDraw[$].zw) * size, vec2f(0), size - 1)), 0));
}
)",
    .fetch =
        R"(fn instanceTexel(texel: u32) -> vec4u { return textureLoad(texture$, vec2u(texel & 2047u, texel >> 11u), 0); }
fn instanceWords(at: vec4f, index: u32, count: u32) -> vec4u {
let word = u32(at.y) + index * u32(at.z);
let skipped = word & 3u;
let texel = u32(at.x) + (word >> 2u);
let a = instanceTexel(texel);
var b = a;
if (skipped + count > 4u) { b = instanceTexel(texel + 1u); }
return select(select(a, vec4u(a.yzw, b.x), skipped == 1u), select(vec4u(a.zw, b.xy), vec4u(a.w, b.xyz), skipped == 3u), skipped > 1u);
}
)",
    .floats = "bitcast<vec4f>($), ",
    .bytes = "unpack4x8unorm($.x), ",
    .place = R"(fn placeCorner(index: u32, instance: u32, first: vec4f, second: vec4f) -> vec3f {
let head = hostDraw[$];
let points = $;
var particle = instance / points;
if (head.y >= 0) { particle = instanceWords(vec4f(head.xy, 1, 0), particle, 1u).x; }
var starts = vec2u();
if (head.y == -2) { starts = instanceTexel(u32(head.x)).xy; }
let point = starts.y + particle * points + instance % points;
particle += starts.x;
let corner = vertex(drawMatrix(0), drawMatrix(4), Attributes($index, instance));
passed = corner.varyings;
return select(($vec4f(corner.position, 1)).xyz, vec3f(0), corner.isHidden);
}
)",
    .shade = R"(var<private> shadedPixel: Surface;
fn shadePixel() {
shadedPixel = surface(drawMatrix(0), drawMatrix(4), passed);
if (shadedPixel.isDiscarded) { discard; }
}
fn finishPixel(color: vec3f, fog: vec4f) -> vec4f {
var shaded = shadedPixel;
$
}
)",
    .bend =
        R"(let shift = clamp(shaded.color.xy * shaded.opacity, vec2f(-.25), vec2f(.25)) * vec2f($ / $, sign(hostDraw[5].y));
return screen$(shaded.normal.xy - shift) * min(2 * shaded.opacity, 1);)",
};
static_assert(instance_texels_in_row == 2048 && limits::distortion == 0.25F);

// Hosts pass only floats, which cannot hold any 32 bits. So these cross in halves, after the numbers.
List<std::uint32_t> numbers_of_bits(const Material& material) {
  List<std::uint32_t> found;
  for (const program::Code* code : {&material.vertex, &material.surface, &material.blending}) {
    for (const program::Instruction& instruction : code->loop) {
      if (instruction.op != program::Op::load || instruction.type == program::Type::number) continue;
      const program::Slot slot = code->planes[instruction.detail];
      if (shader::bank_of(slot) == Bank::number) found.push_back(shader::index_in_bank(slot));
    }
  }
  return found;
}

std::string host_float(std::size_t vector, std::size_t index) {
  return in_vector("hostDraw[$].$", 4 * vector + index);
}

std::string inputs_of(const Material& material, const HostFrame& frame) {
  std::string text;
  for (std::size_t k = 0; k < material.inputs.size(); ++k) {
    const auto [attribute, shift, is_of_mesh] = material.inputs[k];
    const std::string words =
        fill_in("instanceWords(hostDraw[$], $, $u)",
                {to_string(HostLayout::inputs + k), is_of_points(attribute) ? "point" : "particle",
                 to_string(attribute_widths[static_cast<std::size_t>(attribute)])});
    text += is_of_mesh ? (shift == 0 ? "first, " : "second, ")
                       : fill_in(attribute == Attribute::color ? frame.bytes : frame.floats, {words});
  }
  return text;
}

std::string texture_functions(const HostLayout& layout, const HostFrame& frame) {
  std::string text;
  for (std::size_t k = 0; k < layout.textures.size(); ++k) {
    const MaterialTexture& texture = layout.textures[k];
    const std::string number = to_string(k);
    const std::string placement = to_string(layout.placements + k);
    if (texture.source == TextureSource::lists)
      text += fill_in(frame.table, {number, to_string(HostLayout::head), number});
    if (texture.is_of_screen())
      text += fill_in(texture.is_depth() ? frame.depth : frame.screen,
                      {number, number, number, placement, placement});
  }
  return text;
}

}  // namespace

HostLayout::HostLayout(const Material& material) : textures(material.textures) {
  if (material.role == Material::Role::shift) textures.push_back({TextureSource::scene_color});
  textures.push_back({TextureSource::instances});
  const List<std::uint32_t> of_bits = numbers_of_bits(material);
  placements = static_cast<std::uint32_t>(inputs + material.inputs.size());
  numbers = static_cast<std::uint32_t>(placements + textures.size());
  sheets = static_cast<std::uint32_t>(numbers + vectors_for(material.numbers.size() + 2 * of_bits.size()));
  start.resize(4 * (sheets + vectors_for(material.sheets_size())));

  float* next = &start[std::size_t{4} * numbers];
  for (const std::uint32_t bits : material.numbers) *next++ = std::bit_cast<float>(bits);
  for (const std::uint32_t index : of_bits) {
    *next++ = static_cast<float>(material.numbers[index] >> 16U);
    *next++ = static_cast<float>(material.numbers[index] & 0xffffU);
  }
}

MaterialSource host_source_of(const Material& material, Language language) {
  using enum Material::Role;
  const HostFrame& frame = language == Language::glsl ? glsl_host : wgsl_host;
  const HostLayout layout(material);
  const List<std::uint32_t> of_bits = numbers_of_bits(material);
  MaterialSource source =
      functions_of(material, language, [&](Bank bank, std::size_t index) -> program::Expression {
        const std::uint32_t first = bank == Bank::draw     ? HostLayout::values
                                    : bank == Bank::number ? layout.numbers
                                                           : layout.sheets;
        const std::size_t place = std::ranges::find(of_bits, index) - of_bits.begin();
        if (bank != Bank::number || place == of_bits.size())
          return {host_float(first, index), program::Type::number};
        const std::size_t high = material.numbers.size() + 2 * place;
        return {fill_in("(($($) << 16u) | $($))",
                        {frame.whole, host_float(first, high), frame.whole, host_float(first, high + 1)})};
      });

  const std::size_t instances = layout.textures.size() - 1;
  const std::string points =
      material.form == Material::Form::strip ? fill_in("$(head.z)", {frame.whole}) : "1u";
  source.declarations += fill_in(frame.common, {to_string(layout.sheets)});
  source.vertex += fill_in(frame.fetch, {to_string(instances)});
  source.vertex += fill_in(frame.place, {to_string(HostLayout::head), points, inputs_of(material, frame),
                                         material.form == Material::Form::screen ? "" : "drawMatrix(8) * "});

  // Haze is drawn straight over a copy of the picture, so that the host's depth hides it. What is no colour
  // is not the host's to change.
  const std::string finish =
      material.role == shift
          ? fill_in(frame.bend,
                    {host_float(HostLayout::values, shader::Draw::viewport_height),
                     host_float(HostLayout::values, shader::Draw::viewport_width), to_string(instances - 1)})
      : material.role == paint || material.role == body ? "shaded.color = color;\nreturn blend(shaded, fog);"
                                                        : "return blend(shaded, fog);";
  source.surface = texture_functions(layout, frame) + source.surface + fill_in(frame.shade, {finish});
  return source;
}

}  // namespace sparkfield
