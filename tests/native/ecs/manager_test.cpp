#include "ecs/manager.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "ecs/manager_model.hpp"

namespace sparkfield {
namespace {

using M = ManagerModel;

// Rounds of adds, removals and an arrange. Few kinds give long chains of donors; many give short ones.
void run_random_rounds(std::uint32_t seed, std::size_t table_size) {
  std::mt19937 engine(seed);
  const auto below = [&](std::uint32_t limit) { return static_cast<std::uint32_t>(engine() % limit); };
  std::vector<Run> kinds(1 + below(8));
  for (Run& kind : kinds) {
    const std::uint32_t bits =
        below(6) == 0 ? (1 + below(3)) << M::tag : 1 + below((1 << M::addable_count) - 1);
    for (Component member = 0; member < M::addable_count; ++member) {
      if ((bits >> member & 1) != 0) kind.components.insert(member);
    }
    kind.kind = below(2);
    kind.order = below(3) == 0 ? Order::birth : Order::any;
  }

  M model;
  for (int round = 0; round < 12; ++round) {
    for (std::uint32_t steps = below(40); steps > 0; --steps) {
      const auto member = static_cast<Component>(below(M::component_count));
      const std::uint32_t count = model.manager.count(member);
      if (below(5) < 2 || count == 0) {
        const Run& kind = kinds[below(kinds.size())];
        model.add(kind.components, below(8) == 0 ? below(150) : below(4), kind.kind, kind.order);
        continue;
      }
      if (below(20) == 0) model.remove_run(below(model.manager.run_count()));
      const std::uint32_t first = below(count);
      const std::uint32_t end = std::min(count, first + 1 + (below(4) == 0 ? below(100) : 0));
      for (std::uint32_t index = first; index < end; ++index) model.remove(member, index);
    }
    model.arrange(table_size);
    ASSERT_NO_FATAL_FAILURE(model.check()) << "seed " << seed << ", round " << round;
  }
}

TEST(Manager, MatchesItsModelUnderRandomOperations) {
  constexpr std::array<std::size_t, 4> table_sizes{1, 2, 7, 4096};
  for (std::uint32_t seed = 0; seed < 120 && !HasFailure(); ++seed)
    run_random_rounds(seed, table_sizes[seed % 4]);
}

TEST(Manager, NewbornsReplaceTheDead) {
  M model;
  model.add({M::a}, 4);
  model.add({M::b}, 1);
  model.add({M::a}, 1);
  model.remove(M::a, 1);
  EXPECT_EQ(model.arrange().values_moved, 1U);
  EXPECT_EQ(model.arrays[M::a], (std::vector<std::size_t>{0, 5, 2, 3}));
  EXPECT_EQ(model.manager.run_count(), 2U);
}

TEST(Manager, BirthOrderClosesRanks) {
  M model;
  model.add({M::a}, 6, 0, Order::birth);
  model.remove(M::a, 0);
  model.remove(M::a, 3);
  model.arrange();
  EXPECT_EQ(model.arrays[M::a], (std::vector<std::size_t>{1, 2, 4, 5}));
}

TEST(Manager, RemovalOnlyMarksAndTwiceIsHarmless) {
  M model;
  model.add({M::a, M::b}, 3);
  model.remove(M::a, 0);
  model.remove(M::a, 0);
  model.remove(M::b, 0);
  EXPECT_EQ(model.manager.count(), 3U);
  EXPECT_EQ(model.manager.component(M::a, 0, M::b), 0);
  model.arrange();
  model.check();
  EXPECT_EQ(model.manager.count(), 2U);
}

TEST(Manager, ParticlesOfTagsAloneNeedNoRemaps) {
  M model;
  model.add({M::tag}, 3);
  model.add({M::tag, M::other_tag}, 2);
  model.remove(M::other_tag, 1);
  model.remove(M::tag, 0);
  EXPECT_EQ(model.arrange(1).remaps, 0U);
  model.check();
  EXPECT_EQ(model.manager.component(M::other_tag, 0, M::tag), 2);
}

TEST(Manager, FillsUpRefusesMoreAndEmpties) {
  M model;
  EXPECT_TRUE(model.add({M::a}, Manager::capacity - 1));
  EXPECT_FALSE(model.add({M::b}, 2));
  EXPECT_TRUE(model.add({M::a, M::b}));
  EXPECT_FALSE(model.add({M::tag}));
  EXPECT_FALSE(model.manager.add({M::a}, 0xffffffff));
  EXPECT_EQ(model.manager.component(M::b, 0, M::a), Manager::capacity - 1);

  for (std::uint32_t index = 0; index < Manager::capacity; ++index) model.remove(M::a, index);
  EXPECT_FALSE(model.add({M::a})) << "marked particles keep their room until the arrange";
  EXPECT_EQ(model.arrange(1).values_moved, 0U);
  model.check();
  EXPECT_EQ(model.manager.run_count(), 0U);
  EXPECT_TRUE(model.add({M::a}, Manager::capacity));
}

// The work is counted, not timed. A value moves at most twice: into a hole, and down with its run.
TEST(Manager, SingleAddsOfAlternatingKindsStayLinear) {
  for (const Order order : {Order::any, Order::birth}) {
    M model;
    for (std::uint32_t i = 0; i < Manager::capacity; ++i) model.add({M::b}, 1, i % 2, order);
    ASSERT_EQ(model.manager.run_count(), Manager::capacity);
    for (std::uint32_t index = 0; index < Manager::capacity; index += 3) model.remove(M::b, index);
    const M::Work work = model.arrange();
    EXPECT_LE(work.remaps, Manager::capacity);
    EXPECT_LE(work.values_moved, 2 * model.manager.count());
    model.check();
  }
}

TEST(Manager, RunsThatSlideTogetherTakeOneMove) {
  for (const std::size_t table_size : {1, 64}) {
    M model;
    for (std::uint32_t kind = 0; kind < 1000; ++kind) model.add({M::a, M::b}, 1, kind);
    model.remove(M::a, 0);
    EXPECT_EQ(model.arrange(table_size).remaps, 4U) << "a move and a resize for each array";
    model.check();
  }
}

// Links are mended from the first change on, so they are asked for after every kind of change.
TEST(Manager, LinksFollowAddsAndArrangesAtEitherEnd) {
  for (const Order order : {Order::any, Order::birth}) {
    M model;
    for (std::uint32_t round = 0; round < 60; ++round) {
      for (std::uint32_t i = 0; i < 4; ++i) {
        model.add((round + i) % 3 == 0 ? ComponentSet{M::a} : ComponentSet{M::a, M::b}, 2, 0, order);
        ASSERT_NO_FATAL_FAILURE(model.check());
      }
      model.remove(M::a, round % 2 == 0 ? round : model.manager.count(M::a) - 1 - round % 7);
      model.arrange();
      ASSERT_NO_FATAL_FAILURE(model.check());
    }
  }
}

TEST(Manager, RefusesCallsDuringAnUnfinishedArrange) {
  M model;
  model.add({M::a, M::b, M::c}, 10);
  model.remove(M::a, 2);
  model.remove(M::a, 5);
  int pauses = 0;
  Manager& manager = model.manager;
  model.arrange(1, [&] {
    ++pauses;
    EXPECT_TRUE(manager.arranging());
    EXPECT_FALSE(manager.add({M::a}));
    EXPECT_FALSE(manager.remove(M::a, 0));
    EXPECT_FALSE(manager.component(M::a, 0, M::b));
    std::array<Index, 10> joined{};
    EXPECT_FALSE(manager.siblings(M::a, M::b, joined));
    EXPECT_FALSE(manager.define_component());
    EXPECT_FALSE(manager.define_tag());
    std::array<Remap, 8> table{};
    ArrangeState rival;
    EXPECT_EQ(manager.arrange(table, rival), 0U);
    EXPECT_TRUE(rival.refused && rival.done);
  });
  EXPECT_EQ(pauses, 8);
  model.check();
}

TEST(Manager, RefusesBadArguments) {
  M model;
  model.add({M::a});
  Manager& manager = model.manager;
  EXPECT_FALSE(manager.add({}));
  EXPECT_FALSE(manager.add({M::a, M::a_not_b}));
  EXPECT_FALSE(manager.add({M::component_count}));
  EXPECT_FALSE(manager.remove(M::a, 1));
  EXPECT_FALSE(manager.remove(M::a, 0x10000));
  EXPECT_FALSE(manager.remove(255, 0));
  EXPECT_FALSE(manager.component(M::b, 0, M::a));
  EXPECT_FALSE(manager.component(M::a, 0, 128));
  std::array<Index, 1> joined{};
  EXPECT_FALSE(manager.siblings(M::a, M::b, {}));
  EXPECT_FALSE(manager.siblings(M::a, M::component_count, joined));
  EXPECT_FALSE(manager.siblings(255, M::a, joined));
  EXPECT_FALSE(manager.define_derived({M::a}, {})) << "the manager is not empty";
  ArrangeState state;
  EXPECT_EQ(manager.arrange({}, state), 0U);
  EXPECT_TRUE(state.refused);
  model.arrange();
  model.check();
}

TEST(Manager, DefinesComponentsUpToItsLimitWhileInUse) {
  Manager manager;
  manager.define_component();
  manager.add({0}, 2);
  EXPECT_EQ(manager.component(0, 1, 0), 1);
  for (std::size_t i = 1; i < max_components; ++i) EXPECT_EQ(manager.define_component(), i);
  EXPECT_FALSE(manager.define_component());
  manager.add({0, 64, 127});
  EXPECT_EQ(manager.component(127, 0, 0), 2);
}

TEST(Manager, ACopyGoesItsOwnWay) {
  M model;
  model.add({M::a, M::b}, 5);
  model.remove(M::a, 1);
  M copy = model;
  model.remove(M::a, 2);
  for (M* each : {&model, &copy}) {
    each->arrange();
    each->check();
  }
  EXPECT_EQ(copy.manager.count(), model.manager.count() + 1);
}

}  // namespace
}  // namespace sparkfield
