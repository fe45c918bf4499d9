#include "world/print_effect.hpp"

#include "support/scene.hpp"

namespace sparkfield {
namespace {

// What a step works out for each particle, and what it works out before that.
struct PrintedStep {
  explicit PrintedStep(const std::string& forces) {
    const Scene scene;
    Effect effect = emitting(R"("count": 1)", R"("life": 1, "forces": [)" + forces + "]");
    effect.params = {{"power", {2}}};
    const EffectHandle compiled = scene.compile(std::move(effect));
    const std::string text = print_entry(*compiled, compiled->kinds[1].step.move);
    hoisted = text.substr(0, text.find("loop:"));
    loop = text.substr(hoisted.size());
    whole_effect = print_effect(*compiled);
  }

  std::string hoisted, loop, whole_effect;
};

bool mentions(const std::string& text, const char* words) { return text.find(words) != std::string::npos; }
auto lines_in(const std::string& text) { return std::ranges::count(text, '\n'); }
std::string field_of(const std::string& formula) {
  return R"({"type": "field", "acceleration": {"formula": ")" + formula + "\"}}";
}

TEST(PrintEffect, NamesEveryJobAndSlot) {
  const std::string text = PrintedStep(field_of("params.power * time * position")).whole_effect;
  for (const char* words :
       {"source: emit[0] launch\n", "dot: start\n", "dot: step\n", "load position.z", "store velocity.y",
        "flag dead", "input dt", "input params.power", "input play.time", "input play.origin.x"})
    EXPECT_TRUE(mentions(text, words)) << words << " in\n" << text;
}

TEST(PrintEffect, ShowsThatWhatAllParticlesShareLeavesTheLoop) {
  const PrintedStep plain(field_of("params.power * position"));
  const PrintedStep costly(field_of("sqrt(params.power) * sin(time) * position"));
  EXPECT_TRUE(mentions(costly.hoisted, "sqrt"));
  EXPECT_EQ(lines_in(costly.loop), lines_in(plain.loop)) << costly.loop;
  EXPECT_TRUE(mentions(PrintedStep(field_of("sqrt(age) * position")).loop, "sqrt"));
}

TEST(PrintEffect, ShowsThatTheSolutionOfDragLeavesTheLoopUnlessItsRateVaries) {
  const PrintedStep shared(R"({"type": "drag", "rate": {"param": "power"}})");
  EXPECT_TRUE(mentions(shared.hoisted, "divide"));
  EXPECT_FALSE(mentions(shared.loop, "divide")) << shared.loop;
  EXPECT_TRUE(mentions(PrintedStep(R"({"type": "drag", "rate": {"formula": "age"}})").loop, "divide"));
}

TEST(PrintEffect, ShowsThatADrawIsStoredAtBirth) {
  const PrintedStep step(field_of("sqrt(random()) * position"));
  EXPECT_TRUE(mentions(step.loop, "load extra["));
  EXPECT_FALSE(mentions(step.loop, "multiply_bits") || mentions(step.loop, "sqrt")) << step.loop;
}

}  // namespace
}  // namespace sparkfield
