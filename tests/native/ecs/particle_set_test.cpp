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

  void remove_all_but_kind(std::uint32_t kind) {
    set.for_each_run([&](const Rows& rows) {
      for (std::uint32_t i = 0; rows.info().kind != kind && i < rows.count; ++i) rows.remove(i);
    });
    std::replace_if(
        kinds_.begin(), kinds_.end(), [&](std::uint32_t other) { return other != kind; }, gone);
    set.arrange();
  }

  void wait(int tidyings) {
    for (; tidyings > 0; --tidyings) set.coalesce();
  }

  // How many ids the first store has room for.
  std::size_t first_stride() { return set.stores()[0].rows(0).stride(id); }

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

TEST(ParticleSet, ACopyCostsWhatItHoldsAfterASpike) {
  Herd calm;
  Herd spiked;
  for (Herd* herd : {&calm, &spiked}) herd->add(0, 10);
  for (std::uint32_t i = 0; i < 3000; ++i) spiked.add(1 + i % 2, 50);
  spiked.remove_all_but_kind(0);
  spiked.set.coalesce();
  EXPECT_EQ(spiked.set.stores().size(), 1U);
  EXPECT_LT(spiked.set.bytes(), calm.set.bytes() + 500);

  Herd copy = spiked;
  EXPECT_LE(copy.first_stride(), 32U);
  copy.add(1, 100);
  copy.add(0, 100);
  copy.check();
}

TEST(ParticleSet, ACopyFillsItsStoresAsTheOriginalDoes) {
  Herd herd;
  for (const std::uint32_t kind : {1, 2, 4}) herd.add(kind, kind == 4 ? 10 : Manager::capacity - 1024);
  herd.remove_all_but_kind(4);
  Herd copy = herd;
  for (Herd* each : {&herd, &copy}) {
    each->add(2, 70000);
    ASSERT_EQ(each->set.stores().size(), 2U);
    EXPECT_EQ(each->set.stores()[0].manager().run(0).kind, 4U);
    each->check();
  }
}

TEST(ParticleSet, GivesBackTheMemoryOfASpike) {
  Herd herd;
  herd.add(0, 10);
  herd.add(2, 140000);
  herd.remove_all_but_kind(0);
  herd.wait(256);
  EXPECT_GT(herd.first_stride(), 60000U) << "the spike was recent";
  herd.wait(256);
  EXPECT_LT(herd.first_stride(), 100U);
  herd.check();

  // The second store is a new one, and not the old one with its room.
  herd.add(0, Manager::capacity - 1024);
  EXPECT_LT(herd.set.stores()[1].rows(0).stride(Herd::id), 100U);
}

TEST(ParticleSet, ASceneThatRepeatsComesToKeepItsMemory) {
  for (const int period : {10, 250, 700, 3000}) {
    Herd herd;
    herd.add(0, 10);
    for (int cycle = 0; cycle < 12; ++cycle) {
      if (cycle >= (period < 256 ? 1 : 8)) {
        EXPECT_GT(herd.first_stride(), 9000U) << period << ", cycle " << cycle;
      }
      herd.add(2, 9000);
      herd.remove_all_but_kind(0);
      herd.wait(period);
    }
  }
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
