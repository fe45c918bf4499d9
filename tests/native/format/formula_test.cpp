// Formulas through the C++ library. tests/web/formulas covers the language itself.
#include "support/scene.hpp"

namespace sparkfield {
namespace {

TEST(Formula, SetsNumbersVectorsAndColoursOfTheStructs) {
  Effect effect = emitting(R"("count": 5)");
  effect.params = {{"power", {2}}};
  ParticleType& dot = effect.particles[1];
  dot.variables = {{.name = "fuse", .value = {Value::formula("params.power / 4")}}};
  dot.birth = {"position.x = count"};
  dot.step = {"fuse -= dt"};
  dot.die_when = "fuse < -0.6";
  dot.forces = {Field{vector_formula("vec3(0, params.power, 0)")}};
  dot.look->size = Value::formula("3 * age");
  dot.look->color = Value::formula("hsl(120 * age, 1, 0.5)");

  const Scene scene;
  scene.play(std::move(effect));
  const Reading seen = scene.run(1);
  EXPECT_TRUE(all_near(seen.velocity, {0, 2, 0}));
  EXPECT_TRUE(all_near(seen.position, {5, 1, 0}, 0.02));
  EXPECT_TRUE(all_near(seen.size, {3}));
  EXPECT_EQ(std::as_bytes(seen.color)[0], std::byte{0});
  EXPECT_EQ(std::as_bytes(seen.color)[1], std::byte{255});
  EXPECT_TRUE(scene.run(0.2).age.empty());
}

TEST(Formula, AMistakeHasItsPathAndItsColumnInCharacters) {
  Effect effect = emitting(R"("count": 5)");
  effect.particles[1].variables = {{"größe"}};
  effect.particles[1].step = {"größe = 1", "größe += sped"};
  const Result<EffectHandle> compiled = Scene().world->compile(std::move(effect));
  EXPECT_EQ(compiled.status, Status::invalid_effect);
  EXPECT_EQ(compiled.path, "particles.dot.step[1]");
  EXPECT_EQ(compiled.column, 10U);
  EXPECT_EQ(compiled.problem,
            R"(particles.dot.step[1]: column 10: there is no name "sped"; did you mean "speed"?)");
}

TEST(Formula, OneThatIsTooLongIsRefused) {
  Effect effect = emitting(R"("count": 5)");
  effect.particles[1].look->size = Value::formula(std::string(limits::formula_length + 1, '('));
  EXPECT_EQ(Scene().world->compile(std::move(effect)).status, Status::limit_exceeded);
}

}  // namespace
}  // namespace sparkfield
