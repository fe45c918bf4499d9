#include "program/passes.hpp"

#include <gtest/gtest.h>

#include "program/functions.hpp"
#include "program/print.hpp"

namespace sparkfield::program {
namespace {

class Passes : public testing::Test {
 protected:
  std::string printed(const std::vector<Output>& outputs, const std::vector<Replacement>& replacements = {}) {
    return print(schedule(specialize(graph, outputs, replacements)));
  }
  std::vector<NodeId> stored_for(Number result, std::size_t most = 8) {
    const List<NodeId> chosen = find_worth_storing(graph, std::array{store(9, result)}, most);
    return {chosen.begin(), chosen.end()};
  }

  Graph graph;
  Recording recording{graph};
  Number x = load(0);
  Bits key{load(1, rate::per_lane, Type::bits)};
};

TEST_F(Passes, FoldConstants) {
  EXPECT_EQ(printed({store(9, sqrt(Number(9)) * 2 + exp2(Number(3)))}),
            "once:\n  u0 = constant 14\nloop:\n  store #9 u0\n");
}

TEST_F(Passes, DropWhatIsUnusedOrSwitchedOff) {
  const Number unused = sin(x);
  const Number result = x * 1 + unused * 0 + select(Truth(false), unused, 0);
  EXPECT_EQ(printed({store(9, result), store(0, x)}), "loop:\n  r0 = load #0\n  store #9 r0\n");
}

TEST_F(Passes, ShareEqualSubexpressionsButNeverEqualUniforms) {
  EXPECT_EQ(printed({store(9, sqrt(x) / floor(sqrt(x)))}),
            "loop:\n  r0 = load #0\n  r0 = sqrt r0\n  r1 = floor r0\n  r1 = divide r0 r1\n  store #9 r1\n");
  EXPECT_EQ(uniform(2, this, 0).id, uniform(2, this, 0).id);
  EXPECT_NE(uniform(2, this, 0).id, uniform(2, this, 1).id);
}

TEST_F(Passes, HoistEachNodeByItsRate) {
  const Number once = sqrt(uniform(4, this));
  EXPECT_EQ(printed({store(9, x + once * input(5))}),
            "once:\n  u1 = uniform 4\n  u3 = sqrt u1\n"
            "each step:\n  u2 = input #5\n  u0 = multiply u3 u2\n"
            "loop:\n  r0 = load #0\n  r0 = add r0 u0\n  store #9 r0\n");
  EXPECT_EQ(draw(key).rate(), rate::per_lane);
  EXPECT_EQ((draw(key) * input(5)).rate(), rate::per_lane_and_step);
}

TEST_F(Passes, RateAndFoldAnewAfterAReplacement) {
  const Output root = store(9, sqrt(x));
  EXPECT_EQ(printed({root}, {{x.id, input(5).id}}),
            "each step:\n  u1 = input #5\n  u0 = sqrt u1\nloop:\n  store #9 u0\n");
  EXPECT_EQ(printed({root}, {{x.id, Number(16).id}}), "once:\n  u0 = constant 4\nloop:\n  store #9 u0\n");
}

TEST_F(Passes, SkipOnlyWhatNothingButARareValueNeeds) {
  const Number shared = abs(x);
  const std::string text = printed({store(9, rarely(x < shared, sqrt(shared), x))});
  EXPECT_LT(text.find("abs"), text.find("skip_unless"));
  EXPECT_LT(text.find("skip_unless"), text.find("sqrt"));
  EXPECT_LT(text.find("sqrt"), text.find("end_of_block"));
  EXPECT_LT(text.find("end_of_block"), text.find("rarely"));
}

TEST_F(Passes, StoreAFixedValueOrTheDrawThatSeveralShare) {
  const Number size = sin(draw(key + 1U));
  EXPECT_EQ(stored_for(x * size), std::vector{size.id});
  EXPECT_TRUE(stored_for(x * size, 0).empty());
  EXPECT_TRUE(stored_for(x * sin(key.as_number())).empty());

  const Number share = draw(key + 2U);
  const std::vector<NodeId> chosen = stored_for(mix(x * mix(1, 2, share), x * mix(3, 9, share), x));
  ASSERT_EQ(chosen.size(), 1U);
  EXPECT_LE(chosen[0], share.id);
}

}  // namespace
}  // namespace sparkfield::program
