#include "systems/look.hpp"

#include <atomic>

#include "effect/look_check.hpp"
#include "math/words.hpp"
#include "program/interpreter.hpp"
#include "systems/strand.hpp"

namespace sparkfield {
namespace {

// Factors go to the shader until they have taken this many nodes, so that it stays within its uniforms.
constexpr std::size_t shader_budget = 1000;

void sample(const program::Code& code, std::span<const Float4> uniforms, Curves& curves) {
  std::array<std::array<float, Curves::samples>, 6> planes{};
  for (std::size_t i = 0; i < Curves::samples; ++i)
    planes[0][i] = static_cast<float>(i) / (Curves::samples - 1);
  std::array<float*, 6> addresses{};
  for (std::size_t k = 0; k < code.planes.size(); ++k) addresses[k] = planes[code.planes[k]].data();
  interpret_loop(code, uniforms.data(), addresses.data(), Curves::samples);
  curves.size = planes[1];
  for (std::size_t i = 0; i < Curves::samples; ++i)
    curves.color[i] = {planes[2][i], planes[3][i], planes[4][i], planes[5][i]};
}

}  // namespace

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

LookPlan::LookPlan(Recorder& r, Subject& newborn) {
  Kind& kind = r.kind;
  start_strands(r);
  if (!r.type.look) return;
  const Look& look = *r.type.look;
  if (r.scope.outcome) r.scope.outcome = check_look_rules(look, kind.facts->path + ".look");
  posture = Posture(r, newborn);
  if ((look.blend == Look::Blend::mixed || look.newest_behind || look.ribbon)) {
    kind.components.insert(component::serial);
    kind.order = Order::birth;
  }
  // A type with components of the user's has its plain size and colour stored, for their systems to set.
  const bool is_open = !kind.custom.empty();
  Subject subject = r.subject(r.read_particle(), r.input(input::dt));
  subject.pads_curves = true;
  std::size_t shader_nodes = 0;
  const auto place_of = [&](const Value& value, Term::Type type) {
    const program::NodeId before = kind.script.graph.size();
    program::Rate rate = program::rate::constant;
    for (const Number part : subject.own_part(value, type).parts) rate |= part.rate();
    if (rate == program::rate::per_lane || (rate == program::rate::constant && is_open)) return at_birth;
    if ((rate & ~program::rate::with_progress) != 0) return in_pack;
    return (shader_nodes += kind.script.graph.size() - before) <= shader_budget ? in_shader : in_pack;
  };
  add(look.size, Role::size, place_of);
  add(look.color, Role::color, place_of);
  add(look.opacity, Role::opacity, place_of);

  Appearance inherited;
  if (kind.inherits_color) {
    inherited.color = unpack_color(Bits(
        program::load(slot_in(component::color), program::rate::per_lane_and_step, program::Type::bits)));
  }
  const Appearance fixed = product(newborn, at_birth, inherited);
  if (has_size(at_birth) || is_open) {
    kind.components.insert(component::size);
    kind.start.add(program::store(slot_in(component::size), fixed.size));
  }
  if (has_color(at_birth) || is_open) {
    kind.components.insert(component::color);
    kind.start.add(program::store(slot_in(component::color), pack_color(fixed.color).as_number()));
  }

  static std::atomic<std::uint32_t> last_id = 0;
  kind.shading_id = last_id += 2;
  kind.shading = shade(subject, kind.script);
  if (look.band() == nullptr) return;
  kind.trail_shading = shade_trail(r, *look.band());
  if (r.scope.outcome && kind.trail_shading->shader.uniforms.size() > ShaderCurves::most_uniforms) {
    const std::string path = kind.facts->path + (look.trail ? ".look.trail" : ".look.ribbon");
    r.scope.outcome = Result<bool>::failure(Status::limit_exceeded, path + ": expected fewer numbers", path);
  }
}

void LookPlan::add(const Value& value, Role role, FunctionRef<Place(const Value&, Term::Type)> place_of) {
  const Place place = place_of(value, role == Role::color ? Term::Type::color : Term::Type::number);
  factors_.push_back({&value, role, place});
  (role == Role::size ? size_places_ : color_places_) |= place;
  if (!value.factor.empty()) add(value.factor[0], role, place_of);
}

Appearance LookPlan::product(Subject& subject, std::uint8_t places, Appearance start) const {
  for (const auto& [value, role, place] : factors_) {
    if ((place & places) == 0) continue;
    const Term factor =
        subject.own_part(*value, role == Role::color ? Term::Type::color : Term::Type::number);
    if (role == Role::size)
      start.size = start.size.id == Number(1).id ? factor[0] : min(1e12F, start.size * factor[0]);
    for (std::size_t c = role == Role::color ? 0 : 3; c < 4 && role != Role::size; ++c)
      start.color[c] = start.color[c] * factor[c];
  }
  return start;
}

Appearance LookPlan::whole(const Recorder& r, Subject& subject, Recorder::Reader read,
                           std::uint8_t places) const {
  constexpr program::Rate rate = program::rate::per_lane_and_step;
  Appearance stored;
  if (r.kind.has(component::size)) stored.size = read(slot_in(component::size), rate, program::Type::number);
  if (r.kind.has(component::color))
    stored.color = unpack_color(Bits(read(slot_in(component::color), rate, program::Type::bits)));
  return product(subject, places, stored);
}

// Each shader takes a while to link, so looks are given one form wherever they can have it: a constant
// times one curve, for each of size, colour and opacity.
std::unique_ptr<Shading> LookPlan::shade(Subject subject, const Script& script) const {
  static const Value one = 1;
  static const std::array flat{Value::over_life({0}, {1}), Value::over_life({0}, {1}),
                               Value::over_life({0}, {1})};
  static const std::array ones{one, one, one};
  const Number phase = program::load(0);
  subject[Subject::progress] = subject[Subject::progress][0].is_zero() ? Number() : phase;
  subject.pads_curves = true;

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
  const Appearance shown = curves.product(subject, in_shader, uniform.product(subject, in_shader));
  List outputs{program::store(1, shown.size)};
  for (std::size_t c = 0; c < 4; ++c) outputs.push_back(program::store(2 + c, shown.color[c]));

  auto shading = std::make_unique<Shading>();
  if (!subject.scope->outcome) return shading;
  program::Code& code = shading->shader.code = schedule(specialize(script.graph, outputs, {}));
  List<Float4> uniforms(code.uniforms + 1);
  interpret_uniforms(code.once, nullptr, uniforms.data());
  for (std::size_t k = 0; k < code.loop_uniforms; ++k)
    shading->shader.uniforms.push_back(as_words(uniforms[k]).raw[0]);
  sample(code, uniforms, shading->samples);
  return shading;
}

std::unique_ptr<Shading> LookPlan::shade_trail(const Recorder& r, const Trail& trail) {
  Subject along(r.scope);
  along.why_no_chance = along.why_no_params =
      "a trail's values are the same for all, and follow progress from its head to its tail";
  for (Name& name : along.names) name.absence = along.why_no_chance;
  along.names[Subject::progress] = {"progress", Number(1)};

  LookPlan plan;
  const auto place_of = [](const Value&, Term::Type) { return in_shader; };
  plan.add(trail.width, Role::size, place_of);
  plan.add(trail.color, Role::color, place_of);
  plan.add(trail.opacity, Role::opacity, place_of);
  return plan.shade(along, r.kind.script);
}

}  // namespace sparkfield
