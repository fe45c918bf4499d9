#include "ecs/particle_set.hpp"

#include <gtest/gtest.h>

#include <random>

namespace sparkfield {
namespace {

// Each particle holds its id in every plane it has, so any wrong move shows.
class Herd {
 public:
  enum : Component { id, wide, tag };

  // Odd kinds are wide, and every third keeps its birth order.
  void add(std::uint32_t kind, std::uint32_t count) {
    const Run like{kind % 2 == 1 ? ComponentSet{id, wide, tag} : ComponentSet{id}, kind, 0,
                   kind % 3 == 0 ? Order::birth : Order::any};
    while (count != 0) {
      const Rows rows = set.add({1, 3, 0}, like, count);
      ASSERT_GT(rows.count, 0U);
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        rows.plane(id)[i] = static_cast<float>(kinds_.size());
        for (int plane = 0; rows.has(wide) && plane < 3; ++plane)
          rows.plane(wide, plane)[i] = rows.plane(id)[i] + plane;
        kinds_.push_back(kind);
      }
      count -= rows.count;
    }
  }

  void cull(std::uint32_t one_in) {
    set.for_each_run([&](const Rows& rows) {
      for (std::uint32_t i = engine_() % one_in; i < rows.count; i += 1 + engine_() % (2 * one_in - 1)) {
        if (rows.remove(i)) kinds_[static_cast<std::size_t>(rows.plane(id)[i])] = gone;
      }
    });
    set.arrange();
  }

  // Gives the number of runs.
  std::size_t check() {
    std::vector<std::uint32_t> found(kinds_.size(), gone);
    std::size_t runs = 0;
    std::size_t wrong = 0;
    for (Store& store : set.stores()) {
      std::array<float, 64> latest{};
      for (std::size_t run = 0; run < store.manager().run_count(); ++run, ++runs) {
        const Rows rows = store.rows(run);
        const float* const ids = rows.plane(id);
        const float* const last_plane = rows.plane(wide, 2);
        const Run like = rows.info();
        for (std::uint32_t i = 0; i < rows.count; ++i) {
          wrong += std::exchange(found.at(static_cast<std::size_t>(ids[i])), like.kind) != gone;
          wrong += last_plane != nullptr && last_plane[i] != ids[i] + 2;
          wrong += like.order == Order::birth && std::exchange(latest[like.kind], ids[i]) > ids[i];
        }
      }
    }
    EXPECT_EQ(wrong, 0U);
    EXPECT_TRUE(found == kinds_);
    return runs;
  }

  ParticleSet set;

 private:
  static constexpr std::uint32_t gone = UINT32_MAX;
  std::vector<std::uint32_t> kinds_;  // By id.
  std::mt19937 engine_;
};

TEST(ParticleSet, SpillsIntoMoreStoresAndRefillsTheFirst) {
  Herd herd;
  for (std::uint32_t kind = 0; kind < 4; ++kind) herd.add(kind, 35000);
  EXPECT_EQ(herd.set.stores().size(), 3U);
  herd.cull(2);
  herd.add(1, 60000);
  EXPECT_EQ(herd.set.stores().size(), 3U);
  herd.check();
}

TEST(ParticleSet, CoalescingKeepsValuesAndOrderAndLeavesFewRuns) {
  Herd herd;
  herd.add(1, 50000);
  for (int step = 1; step <= 40; ++step) {
    for (std::uint32_t kind = 0; kind < 64; ++kind) herd.add(kind, 1 + (step + kind) % 20);
    herd.cull(500);
    if (step % 4 == 0) herd.set.coalesce();
  }
  EXPECT_EQ(herd.set.stores().size(), 2U);
  EXPECT_LT(herd.check(), 64U * 8);
}

TEST(ParticleSet, ACopyIsIndependent) {
  Herd herd;
  herd.add(3, 1000);
  Herd copy = herd;
  herd.cull(1);
  EXPECT_EQ(herd.check(), 0U);
  EXPECT_EQ(copy.check(), 1U);
}

TEST(Store, StoresAComponentOnlyForThoseThatHaveIt) {
  Herd narrow;
  Herd mixed;
  narrow.add(0, 30000);
  mixed.add(0, 29990);
  mixed.add(1, 10);
  EXPECT_LT(mixed.set.bytes() - narrow.set.bytes(), 2000U);
}

TEST(Column, MovesOverlappingRangesOfEveryLength) {
  for (Index count = 1; count < 140; ++count) {
    for (const Index from : {1, 3, 4, 5, 150}) {
      Column column(2);
      ASSERT_TRUE(column.reserve(300));
      std::vector<float> expected(300);
      for (std::size_t i = 0; i < 300; ++i) column.plane(1)[i] = expected[i] = static_cast<float>(i);
      std::copy_n(expected.begin() + from, count, expected.begin());
      column.apply(std::array{Remap{Remap::Type::move, 0, from, 0, count}});
      ASSERT_TRUE(column.reserve(1000));
      ASSERT_TRUE(std::equal(expected.begin(), expected.end(), column.plane(1))) << count << " from " << from;
    }
  }
}

}  // namespace
}  // namespace sparkfield
