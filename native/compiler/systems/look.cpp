#include "compiler/systems/look.hpp"

#include "compiler/systems/frames.hpp"
#include "compiler/systems/ribbon_id.hpp"
#include "format/look_check.hpp"
#include "program/backends/interpreter.hpp"

namespace sparkfield {
namespace {

// Factors go to the shader until they have taken this many nodes, so that it stays within its uniforms.
constexpr std::size_t shader_budget = 1000;

void sample(const program::Code& code, std::span<const Float4> uniforms, Curves& curves) {
  List<std::array<float, Curves::samples>> planes(6);
  for (std::size_t i = 0; i < Curves::samples; ++i)
    planes[0][i] = static_cast<float>(i) / (Curves::samples - 1);
  std::array<float*, 6> addresses{};
  for (std::size_t k = 0; k < code.planes.size(); ++k) addresses[k] = planes[code.planes[k]].data();
  interpret_loop(code, uniforms.data(), addresses.data(), Curves::samples);
  curves.size.assign(planes[1].data(), planes[1].data() + Curves::samples);
  curves.color.resize(Curves::samples);
  for (std::size_t i = 0; i < Curves::samples; ++i)
    curves.color[i] = {planes[2][i], planes[3][i], planes[4][i], planes[5][i]};
}

bool is_start_color(const Value& value) {
  return value.form != Value::Form::over_life && value.form != Value::Form::formula &&
         std::ranges::all_of(value.parts, is_start_color);
}

}  // namespace

// A tint takes the place of the colour that a particle starts with. Gradients and formulas multiply it.
Term LookPlan::factor_of(Context& context, const Value& value, Role role) {
  Term factor = context.own_part(value, type_of(role));
  for (std::size_t c = 0; c < 3 && role == Role::color && is_start_color(value); ++c)
    factor.parts[c] = select(is_tinted(context.tint), Number(1), factor.parts[c]);
  return factor;
}

Bits pack_color(const Color& color) {
  Bits bytes = 0U;
  for (int c = 0; c < 4; ++c) bytes = bytes | round_to_int(clamp(color[c], 0, 1) * 255) << (8 * c);
  return bytes;
}

Color unpack_color(Bits bytes) {
  Color color;
  for (int c = 0; c < 4; ++c) color[c] = to_float(bytes >> (8 * c) & 255U) * (1.0F / 255);
  return color;
}

LookPlan::LookPlan(Builder& b, Context& newborn) {
  KindDraft& kind = b.kind;
  start_ribbon_ids(b);
  if (!b.type.look) return;
  const Look& look = *b.type.look;
  if (b.scope.outcome) b.scope.outcome = check_look_rules(look, b.scope.effect, kind.facts->path + ".look");
  attributes = InstanceAttributes(b, newborn);
  // A type with components of the user's has its plain size and colour stored, for their systems to set.
  const bool is_open = !kind.custom.empty();
  Context context = b.context(b.read_particle(), b.input(input::dt));
  context.pads_curves = true;
  Context pixel = at_any_pixel(context);
  std::size_t shader_nodes = 0;
  const auto place_of = [&](const Value& value, Role role) {
    const program::NodeId before = kind.graph.size();
    program::Rate rate = program::rate::constant;
    for (const Number part : factor_of(role == Role::size ? context : pixel, value, role).parts)
      rate |= part.rate();
    if ((rate & program::rate::per_pixel) != 0) return in_pixel;
    if (rate == program::rate::per_lane || (rate == program::rate::constant && is_open)) return at_birth;
    if ((rate & ~program::rate::with_progress) != 0) return in_pack;
    return (shader_nodes += kind.graph.size() - before) <= shader_budget ? in_shader : in_pack;
  };
  add(look.size, Role::size, place_of);
  add(look.color, Role::color, place_of);
  add(look.opacity, Role::opacity, place_of);

  Appearance inherited;
  if (kind.inherits_color) {
    inherited.color = unpack_color(program::load_bits(slot_in(component::color)));
  }
  if (kind.inherits_size) inherited.size = program::load(slot_in(component::size));
  const Color tint = unpack_color(newborn.tint);
  for (std::size_t c = 0; c < 4; ++c)
    inherited.color[c] = inherited.color[c] * select(is_tinted(newborn.tint), tint[c], 1);
  const Appearance fixed = product(newborn, at_birth, inherited);
  if (has_size(at_birth) || is_open) {
    kind.components.insert(component::size);
    kind.start.add(program::store(slot_in(component::size), fixed.size));
  }
  if (has_color(at_birth) || is_open || b.scope.facts.takes_emit_options) {
    kind.components.insert(component::color);
    kind.start.add(program::store(slot_in(component::color), pack_color(fixed.color).as_number()));
  }

  over_life = shade(pixel, kind.graph);
  if (look.strip() != nullptr) along_strip = shade_strip(b, *look.strip());
}

void LookPlan::add(const Value& value, Role role, FunctionRef<Place(const Value&, Role)> place_of) {
  const Place place = place_of(value, role);
  factors_.push_back({&value, role, place});
  (role == Role::size ? size_places_ : color_places_) |= place;
  if (!value.factor.empty()) add(value.factor[0], role, place_of);
}

Appearance LookPlan::product(Context& context, std::uint8_t places, Appearance start) const {
  Context middle = at_middle(context);
  return multiply(middle, places, start);
}

Appearance LookPlan::multiply(Context& context, std::uint8_t places, Appearance start) const {
  for (const auto& [value, role, place] : factors_) {
    if ((place & places) == 0) continue;
    const Term factor = factor_of(context, *value, role);
    if (role == Role::size)
      start.size = start.size.id == Number(1).id ? factor[0] : min(1e12F, start.size * factor[0]);
    for (std::size_t c = role == Role::color ? 0 : 3; c < 4 && role != Role::size; ++c)
      start.color[c] = start.color[c] * factor[c];
  }
  return start;
}

Appearance LookPlan::whole(const Builder& b, Context& context, Builder::Reader read,
                           std::uint8_t places) const {
  constexpr program::Rate rate = program::rate::per_lane_and_step;
  Appearance stored;
  if (b.kind.has(component::size)) stored.size = read(slot_in(component::size), rate, program::Type::number);
  if (b.kind.has(component::color))
    stored.color = unpack_color(Bits(read(slot_in(component::color), rate, program::Type::bits)));
  return product(context, places, stored);
}

ShaderWork LookPlan::shader_work(Builder& b, Context& context, Context& pixel) const {
  const Look& look = *b.type.look;
  ShaderWork work{over_life, along_strip, multiply(pixel, in_pixel, {}).color};
  if (const Number intensity = pixel.number(look.intensity); differs_by_pixel(intensity))
    work.intensity = intensity;
  if (look.distortion) work.distortion = pixel.flat_vector(*look.distortion) * b.play_field(field::opacity);
  if (look.flipbook.frame) work.frame = context.number(*look.flipbook.frame);
  work.sprites = sprite_options(look, context);
  const std::size_t play = b.drawn_field();
  work.play = {b.play_vector(play + field::origin), b.play_turn(play), b.play_field(play + field::scale)};
  work.pixel = &pixel;
  return work;
}

// Each shader takes a while to link, so looks are given one form wherever they can have it: a constant
// times one curve, for each of size, colour and opacity.
Shading LookPlan::shade(Context context, const program::Graph& graph) const {
  static const Value one = 1;
  static const std::array flat{Value::over_life({0}, {1}), Value::over_life({0}, {1}),
                               Value::over_life({0}, {1})};
  static const std::array ones{one, one, one};
  const Number phase = program::load(0);
  context[Context::progress] = context[Context::progress][0].is_zero() ? Number() : phase;
  context.pads_curves = true;
  context.tint = 0U;  // What a tint replaces is never in the shader.

  LookPlan uniform;
  LookPlan curves;
  for (std::size_t k = 0; k < flat.size(); ++k) {
    const auto role = static_cast<Role>(k);
    uniform.factors_.push_back({&ones[k], role, in_shader});
    const std::size_t before = curves.factors_.size();
    for (const Factor& factor : factors_) {
      if (factor.role != role || factor.place != in_shader) continue;
      (factor.value->form == Value::Form::constant ? uniform : curves).factors_.push_back(factor);
    }
    if (curves.factors_.size() == before) curves.factors_.push_back({&flat[k], role, in_shader});
  }
  const Appearance shown = curves.multiply(context, in_shader, uniform.multiply(context, in_shader, {}));
  List outputs{program::store(1, shown.size)};
  for (std::size_t c = 0; c < 4; ++c) outputs.push_back(program::store(2 + c, shown.color[c]));

  Shading shading{shown};
  if (!context.scope->outcome) return shading;
  const program::Code code = schedule(specialize(graph, outputs, {}));
  List<Float4> uniforms(code.uniforms + 1);
  interpret_uniforms(code.once, nullptr, uniforms.data());
  sample(code, uniforms, shading.samples);
  return shading;
}

Shading LookPlan::shade_strip(const Builder& b, const Trail& trail) {
  Context along(b.scope);
  along.why_no_chance = along.why_no_params =
      "a trail's values are the same for all, and follow progress from its head to its tail";
  for (Name& name : along.names) name.absence = along.why_no_chance;
  along.names[Context::progress] = {"progress", Number(1)};

  LookPlan plan;
  const auto place_of = [](const Value&, Role) { return in_shader; };
  plan.add(trail.width, Role::size, place_of);
  plan.add(trail.color, Role::color, place_of);
  plan.add(trail.opacity, Role::opacity, place_of);
  return plan.shade(along, b.kind.graph);
}

}  // namespace sparkfield
