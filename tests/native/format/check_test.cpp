// The package checks an effect before C++ sees it. These are the checks that native users rely on.
#include "format/field_checker.hpp"
#include "support/scene.hpp"

namespace sparkfield {
namespace {

// What is wrong with a valid effect once `spoil` has changed it.
std::string problem_after(void (*spoil)(Effect&, ParticleType& dot, Emission&),
                          Status status = Status::invalid_effect) {
  Effect effect = emitting(R"("rate": 1)");
  effect.params = {{"amount", {1}}, {"tint", {1, 1, 1, 1}}};
  spoil(effect, effect.particles[1], effect.particles[0].emit[0]);
  const Result<EffectHandle> result = Scene().world->compile(std::move(effect));
  EXPECT_EQ(result.status, status) << result.problem;
  EXPECT_EQ(result.problem.starts_with(result.path + ": expected "), !result) << result.problem;
  return result.path;
}

#define SPOILED(change)                                                                                      \
  []([[maybe_unused]] Effect& effect, [[maybe_unused]] ParticleType& dot, [[maybe_unused]] Emission& emit) { \
    change;                                                                                                  \
  }

TEST(EffectCheck, AcceptsTheUnspoiled) { EXPECT_EQ(problem_after(SPOILED(), Status::ok), ""); }

TEST(EffectCheck, NamesTheFieldAtFault) {
  const std::vector<std::pair<void (*)(Effect&, ParticleType&, Emission&), const char*>> cases{
      {SPOILED(effect = {}), "start"},
      {SPOILED(effect.start = "nobody"), "start"},
      {SPOILED(effect.params[1].name = "amount"), "params[1].name"},
      {SPOILED(effect.params[0].value.push_back(2)), "params[0].value"},
      {SPOILED(effect.particles.push_back(ParticleType(dot))), "particles[2].name"},
      {SPOILED(dot.life = 0), "particles[1].life"},
      {SPOILED(dot.life = NAN), "particles[1].life"},
      {SPOILED(dot.life = Value::range(2, 1)), "particles[1].life"},
      {SPOILED(dot.life = Value::over_life({0}, {1})), "particles[1].life"},
      {SPOILED(dot.life = Value::param("unknown")), "particles[1].life"},
      {SPOILED(dot.life = Value::param("tint")), "particles[1].life"},
      {SPOILED(dot.life = Value::param("amount", 1)), "particles[1].life"},
      {SPOILED(dot.life = Value::pick({})), "particles[1].life"},
      {SPOILED(dot.space = ParticleType::Space{9}), "particles[1].space"},
      {SPOILED(dot.forces = {Drag{INFINITY}}), "particles[1].forces[0].rate"},
      {SPOILED(dot.colliders = {{.bounce = 2}}), "particles[1].colliders[0].bounce"},
      {SPOILED(dot.look->size = Value::over_life({1, 0}, {1, 1})), "particles[1].look.size"},
      {SPOILED(dot.look->size = Value::over_life({0}, {1, 1})), "particles[1].look.size"},
      {SPOILED(dot.look->size = Value(1).times(-1)), "particles[1].look.size"},
      {SPOILED(dot.look->color = Value::param("amount")), "particles[1].look.color"},
      {SPOILED(dot.look->flipbook.frames = 2), "particles[1].look.flipbook.frames"},
      {SPOILED(dot.look->trail = Trail{.points = 2}), "particles[1].look.trail.points"},
      {SPOILED(dot.look->trail = Trail{.width = Value::range(0, 1)}), "particles[1].look.trail"},
      {SPOILED(dot.emit = {emit}), "particles[1].generations"},
      {SPOILED(dot.components = {{"heat"}}), "particles.dot.tags.heat"},
      {SPOILED(emit.particle = "nobody"), "particles[0].emit[0].particle"},
      {SPOILED(emit.rate = -1), "particles[0].emit[0].rate"},
      {SPOILED(emit.every = 0), "particles[0].emit[0].every"},
      {SPOILED(emit.shape.type = Shape::Type::points), "particles[0].emit[0].shape.points"},
      {SPOILED(emit.shape.points.resize(4)), "particles[0].emit[0].shape.points"},
      {SPOILED(emit.shape.colors.resize(4)), "particles[0].emit[0].shape.colors"},
  };
  for (const auto& [spoil, path] : cases) EXPECT_EQ(problem_after(spoil), path);
}

TEST(EffectCheck, RefusesWhatIsPastALimit) {
  const std::vector<void (*)(Effect&, ParticleType&, Emission&)> cases {
    SPOILED(effect.particles.resize(limits::particle_types + 1)),
        SPOILED(effect.params.resize(limits::params + 1)), SPOILED(dot.forces.resize(limits::forces + 1)),
        SPOILED(dot.emit.resize(limits::emissions + 1)),
        SPOILED(dot.life = Value::pick(std::vector<Value>(limits::keys + 1, 1))),
        SPOILED(emit.shape.points.resize(3 * (limits::points + 1))),
        SPOILED(for (std::size_t i = 0; i <= limits::nesting; ++i) dot.life = Value::pick({*dot.life})),
  };
  for (const auto spoil : cases) EXPECT_NE(problem_after(spoil, Status::limit_exceeded), "");
}

#undef SPOILED

struct Script {
  std::vector<std::string> lines;
  std::optional<std::string> ending;

  // The path of the first fault, and its status.
  std::pair<std::string, Status> fault() {
    FieldChecker checker({}, {});
    Fields& f = checker;
    f.texts("lines", lines, 2, {1, 3}, "Some lines.");
    f.text("ending", ending, {1, 3}, "The last word.");
    return {checker.path(), checker.status()};
  }
};

TEST(EffectCheck, HoldsTextsToTheirLengthsInCharacters) {
  using Fault = std::pair<std::string, Status>;
  EXPECT_EQ((Script{{"a", "ééé"}}.fault()), Fault("", Status::ok));
  EXPECT_EQ((Script{{"a", ""}}.fault()), Fault("lines[1]", Status::invalid_effect));
  EXPECT_EQ((Script{{"a", "b", "c"}}.fault()), Fault("lines", Status::limit_exceeded));
  EXPECT_EQ((Script{{}, "four"}.fault()), Fault("ending", Status::limit_exceeded));
}

TEST(EffectDefaults, AFlickerIsOffUntilALookHasOne) {
  EXPECT_EQ(emitting(R"("rate": 1)").particles[1].look->flicker.amount, 0);
  EXPECT_EQ(emitting(R"("rate": 1)", R"("look": {"flicker": {}})").particles[1].look->flicker.amount, 0.5F);
}

}  // namespace
}  // namespace sparkfield
