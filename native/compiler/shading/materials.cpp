#include "compiler/shading/materials.hpp"

#include <atomic>

#include "compiler/mesh_geometry.hpp"
#include "compiler/shading/stages.hpp"
#include "compiler/shading/systems.hpp"

namespace sparkfield {
namespace shading {
namespace {

using Form = Material::Form;
using Role = Material::Role;

// What every WebGL2 device takes, less what the frame around the programs needs.
constexpr std::size_t most_varyings = 14;
constexpr std::size_t most_block_numbers = 4000;
// A driver would hold up the page for seconds to link more.
constexpr std::size_t most_pixel_instructions = 8000;

Corner corner_of(ShaderBuilder& s, const Choice& choice) {
  static constexpr std::array by_form{sprite_corner, strip_corner, mesh_corner, line_corner, screen_corner};
  return by_form[static_cast<std::size_t>(s.material.form)](s, choice);
}

// What lies flat on a floor or a wall must not fight it for depth. This moves it only along the line of
// sight.
Number3 place_in_depth(const ShaderBuilder& s, const Corner& corner) {
  const Number3& place = corner.position;
  if (!s.packs(Attribute::orientation) || s.material.writes_depth || s.is(Form::screen)) return place;
  const Number3 nearer = place - camera::ray_to(place) * (2 * camera::pixel_at(place));
  // A corner behind a perspective camera has no line of sight.
  return select((place.z < -1e-6F) | camera::is_orthographic(), nearer, place);
}

Color pixel_tint(ShaderBuilder& s, const Corner& corner) {
  Color own;
  for (std::size_t c = 0; c < 4; ++c) own[c] = at_pixel(s, corner, s.work.color[c]);
  return tint_of(s, corner, own,
                 s.work.intensity ? at_pixel(s, corner, *s.work.intensity) : corner.traits.intensity);
}

// The order of the systems, for one pixel.
Shaded surface_of(ShaderBuilder& s, const Choice& choice, const Corner& corner) {
  if (s.is(Form::screen)) return composite(s, corner);
  const Look& look = s.look;
  const bool is_mesh = s.is(Form::mesh);
  const bool distorts = s.material.role == Role::shift;
  const Color tint = distorts ? Color{1, 1, 1, 1} : pixel_tint(s, corner);
  if (s.material.melts()) return melted(s, corner, tint);

  const Paint paint = paint_sprite(s, choice, corner, rgb_of(tint));
  const Number whole = is_mesh ? paint.cover * mesh_cover(s, corner) : paint.cover;
  const Number left = look.erosion ? uneaten(s, corner, whole) : 1;
  const Lit lit = s.material.is_lit ? light_on(s, corner, whole) : Lit{};
  auto [color, cover, heat] = apply_shades(s, corner, {paint.color * lit.light, whole * left, paint.heat});

  // A hole in a solid must not hide what is behind it.
  Truth is_discarded(false);
  if (s.material.writes_depth)
    is_discarded = is_inside_of_mesh(s, corner) | (std::exchange(cover, 1) < 0.5F) | (tint[3] < 0.01F);
  if (look.soft) cover = cover * soft_fade(s, corner);

  if (distorts) {
    const Number3& shift = s.work.distortion;
    const Number2 place = camera::on_screen(interpolated(corner.position));
    return {at_pixel(s, corner, shift.x),
            at_pixel(s, corner, shift.y),
            0,
            cover * corner.coverage,
            0,
            Truth(false).as_number(),
            place.x,
            place.y};
  }

  // Only a plain glow has a white core. It would look grey in a faint particle.
  const Number matter = matter_of(s);
  if (!is_mesh) {
    const Number most = select(draw_flag(shader::Draw::is_linear), Number(0.35F), 0.6F);
    color = mix(color, splat(peak(color)), heat * tint[3] * left * most * (1 - matter));
  }
  return {color.x,      color.y,      color.z,      cover * tint[3], matter, is_discarded.as_number(),
          lit.normal.x, lit.normal.y, lit.normal.z, lit.translucency};
}

// Null if the material is within the limits of a shader.
const char* excess_of(const ShaderBuilder& s) {
  const Material& material = s.material;
  std::size_t inputs = material.inputs.size();
  for (const std::uint8_t index : {shader::Index::vertex, shader::Index::instance})
    inputs += material.reads(shader::slot_in(shader::Bank::index, index)) ? 1 : 0;
  if (s.has_too_many_values || inputs > Material::most_inputs || material.varyings > most_varyings)
    return "formulas for each pixel that read fewer values of the particle, the play and the parameters";
  if (material.numbers.size() + material.sheets_size() > most_block_numbers) return "fewer numbers";
  if (material.surface.loop.size() > most_pixel_instructions) return "at most 8000 operations for each pixel";
  return nullptr;
}

// Which of a look's materials one is.
struct Variant {
  Form form;
  Role role = Role::paint;
  std::size_t mesh_option = 0;
};

void add_material(Builder& b, const Look& look, const ShaderWork& work, Drawable& drawable, Variant variant) {
  static std::atomic<std::uint32_t> last_key = 0;
  const auto [form, role, mesh_option] = variant;
  Material material{.key = ++last_key,
                    .form = form,
                    .blend = role == Role::paint       ? drawable.blend
                             : role == Role::body      ? Blend::alpha
                             : role == Role::composite ? Blend::replace
                                                       : Blend::add,
                    .writes_depth = form == Form::mesh && look.is_solid() && role == Role::paint,
                    .role = role,
                    .is_lit = role == Role::paint && form != Form::strip && drawable.packs(Attribute::light),
                    .mesh_option = static_cast<std::uint32_t>(mesh_option)};
  if (form == Form::screen) material.vertices = 3;
  if (form == Form::strip) material.vertices = 2 * (strip_steps + 1);
  if (form == Form::mesh) {
    material.mesh = mesh_vertices(look.mesh_at(mesh_option), look.is_solid());
    material.vertices = static_cast<std::uint32_t>(material.mesh.size());
    if (role == Role::paint) material.host_mesh = look.mesh_at(mesh_option).host;
  }

  ShaderBuilder s(b, look, work, drawable, material);
  s.mesh_option = mesh_option;
  const Choice choice(s);
  const Corner corner = corner_of(s, choice);
  const auto [x, y, z] = place_in_depth(s, corner);
  const Shaded shaded = surface_of(s, choice, corner);
  const std::size_t outputs =
      material.is_lit || role == Role::shift ? shaded.size() : std::size_t{shader::Surface::normal};
  split_into_stages(s,
                    {{x, y, z, corner.is_hidden.as_number()}, std::span(shaded).first(outputs), blended(s)});

  Result<bool>& outcome = b.scope.outcome;
  if (s.graph.ran_out_of_memory()) outcome = Result<bool>::failure(Status::out_of_memory);
  if (const char* const expected = excess_of(s); expected != nullptr && outcome) {
    const std::string path = b.kind.facts->path + (form != Form::strip ? ".look"
                                                   : look.trail        ? ".look.trail"
                                                                       : ".look.ribbon");
    outcome = Result<bool>::failure(Status::limit_exceeded, path + ": expected " + expected, path);
  }
  drawable.materials.push_back(std::move(material));
}

}  // namespace
}  // namespace shading

void record_materials(Builder& b, const ShaderWork& work) {
  using enum Material::Form;
  using enum Material::Role;
  const Look& look = *b.type.look;
  const auto add = [&](const shading::Variant& variant) {
    if (b.scope.outcome) shading::add_material(b, look, work, *b.kind.look, variant);
  };
  const auto add_all = [&](Material::Role role) {
    if (look.strip() != nullptr) add({strip, role});
    if (look.sprite == Sprite::none) return;
    if (look.surface && role == paint) {
      for (const Material::Role step : {front, body, relief}) add({sprite, step});
      add({screen, Material::Role::composite});
    } else if (!look.mesh) {
      add({sprite, role});
    }
    for (std::size_t option = 0; option < look.mesh_count(); ++option) add({mesh, role, option});
  };
  if (look.distortion) add_all(shift);
  if (!look.distortion || !look.opacity.is(0)) add_all(paint);
}

Drawable links_of(Builder& b, const Shading& plain) {
  const Look::Blend blend = b.type.look->blend;
  const Look line{.blend = blend == Look::Blend::mixed ? Look::Blend::alpha : blend,
                  .sprite = Sprite::square};
  // A line runs from its position to that plus its velocity, and has a size and a colour.
  Drawable drawable{.widths = {4, 3, 1, 1}, .curves = plain.samples, .blend = static_cast<Blend>(line.blend)};
  if (b.type.look->links->triangles) drawable.widths[static_cast<std::size_t>(Attribute::pivot)] = 3;
  shading::add_material(b, line, {.over_life = plain}, drawable, {Material::Form::line});
  return drawable;
}

}  // namespace sparkfield
