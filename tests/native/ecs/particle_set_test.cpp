#include "ecs/particle_set.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <random>

namespace sparkfield {
namespace {

// Each particle holds its id in every plane it has, so any wrong move shows.
class Herd {
 public:
  enum : Component { id, wide, tag };

  explicit Herd(Order order = Order::any) : set(layout, {id, wide, tag}, order), order_(order) {}

  void add(std::uint32_t count) {
    while (count != 0) {
      const Rows rows = set.add(count);
      ASSERT_GT(rows.count, 0U);
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        rows.plane(id)[i] = static_cast<float>(is_alive_.size());
        for (int plane = 0; plane < 3; ++plane) rows.plane(wide, plane)[i] = rows.plane(id)[i] + plane;
        is_alive_.push_back(true);
      }
      count -= rows.count;
    }
  }

  void remove_if(const std::function<bool(std::size_t)>& is_unwanted) {
    set.for_each_run([&](const Rows& rows) {
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        const auto number = static_cast<std::size_t>(rows.plane(id)[i]);
        if (is_unwanted(number) && rows.remove(i)) is_alive_[number] = false;
      }
    });
    set.arrange();
  }
  void cull(std::uint32_t one_in) {
    remove_if([&](std::size_t) { return engine_() % one_in == 0; });
  }
  void keep_first(std::size_t count) {
    remove_if([&](std::size_t number) { return number >= count; });
  }

  void wait(int steps) {
    for (; steps > 0; --steps) set.tidy();
  }

  // How many ids a store has room for.
  std::size_t stride(std::size_t store = 0) { return set.stores()[store].stride(); }

  // Gives the ids, in the set's order.
  std::vector<float> check() {
    std::vector<float> ids;
    std::vector<bool> found(is_alive_.size());
    std::size_t wrong = 0;
    std::size_t runs = 0;
    set.for_each_run([&](const Rows& rows) {
      ++runs;
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        ids.push_back(rows.plane(id)[i]);
        found.at(static_cast<std::size_t>(ids.back())) = true;
        wrong += rows.plane(wide, 2)[i] != ids.back() + 2;
      }
    });
    EXPECT_EQ(wrong, 0U);
    EXPECT_TRUE(found == is_alive_);
    EXPECT_EQ(ids.size(), std::ranges::count(is_alive_, true));
    EXPECT_LE(runs, set.stores().size());
    EXPECT_TRUE(order_ == Order::any || std::ranges::is_sorted(ids));
    return ids;
  }

  static inline const Layout layout{1, 3, 0};
  ParticleSet set;

 private:
  Order order_;
  std::vector<bool> is_alive_;  // By id.
  std::mt19937 engine_;
};

TEST(ParticleSet, SpillsIntoMoreStoresAndRefillsTheFirst) {
  Herd herd;
  herd.add(140000);
  EXPECT_EQ(herd.set.stores().size(), 3U);
  herd.cull(2);
  herd.add(60000);
  EXPECT_EQ(herd.set.stores().size(), 3U);
  herd.check();
}

TEST(ParticleSet, KeepsBirthOrderAcrossStoresAndLeavesFewOfThem) {
  Herd herd(Order::birth);
  for (int round = 0; round < 8; ++round) {
    herd.add(70000);
    herd.remove_if([](std::size_t number) { return number % 100 != 0; });
    herd.check();
  }
  EXPECT_LE(herd.set.stores().size(), 2U);
}

TEST(ParticleSet, ACopyIsIndependent) {
  Herd herd;
  herd.add(1000);
  Herd copy = herd;
  herd.cull(1);
  EXPECT_EQ(herd.check().size(), 0U);
  EXPECT_EQ(copy.check().size(), 1000U);
}

TEST(ParticleSet, ACopyCostsWhatItHoldsAfterASpike) {
  Herd calm;
  Herd spiked;
  calm.add(10);
  spiked.add(150000);
  spiked.keep_first(10);
  EXPECT_EQ(spiked.set.stores().size(), 1U);
  EXPECT_LT(spiked.set.bytes(), calm.set.bytes() + 500);

  Herd copy = spiked;
  EXPECT_LE(copy.stride(), 32U);
  copy.add(200);
  copy.check();
}

TEST(ParticleSet, ACopyFillsItsStoresAsTheOriginalDoes) {
  for (const Order order : {Order::any, Order::birth}) {
    Herd herd(order);
    herd.add(140000);
    herd.remove_if([](std::size_t number) { return number < 70000 || number % 3 == 0; });
    Herd copy = herd;
    for (Herd* each : {&herd, &copy}) {
      each->add(70000);
      each->cull(5);
    }
    EXPECT_TRUE(herd.check() == copy.check());
  }
}

TEST(ParticleSet, GivesBackTheMemoryOfASpike) {
  Herd herd;
  herd.add(140000);
  herd.keep_first(10);
  herd.wait(1024);
  EXPECT_GT(herd.stride(), 60000U) << "the spike was recent";
  herd.wait(1024);
  EXPECT_LT(herd.stride(), 100U);
  herd.check();

  // The second store is a new one, and not the old one with its room.
  herd.add(Manager::capacity);
  EXPECT_LT(herd.stride(1), 100U);
}

TEST(ParticleSet, ASceneThatRepeatsComesToKeepItsMemory) {
  for (const int period : {40, 1000, 2800, 12000}) {
    Herd herd;
    herd.add(10);
    for (int cycle = 0; cycle < 12; ++cycle) {
      if (cycle >= (period < 1024 ? 1 : 8)) {
        EXPECT_GT(herd.stride(), 9000U) << period << ", cycle " << cycle;
      }
      herd.add(9000);
      herd.keep_first(10);
      herd.wait(period);
    }
  }
}

TEST(Store, StoresOnlyTheComponentsOfItsKind) {
  Store store;
  store.reset(Herd::layout, {{Herd::id, Herd::wide}});
  store.add(30000);
  const std::size_t wide = store.bytes();
  store.reset(Herd::layout, {{Herd::id}});
  EXPECT_EQ(store.add(30000).plane(Herd::wide), nullptr);
  EXPECT_LT(store.bytes(), wide / 3);
}

TEST(ParticleSet, MovesOverlappingRangesOfEveryLength) {
  for (const Order order : {Order::any, Order::birth}) {
    for (std::size_t count = 1; count < 140; ++count) {
      for (const std::size_t gap : {1, 3, 4, 5, 150}) {
        Herd herd(order);
        herd.add(static_cast<std::uint32_t>(gap + count));
        herd.remove_if([&](std::size_t number) { return number < gap; });
        ASSERT_EQ(herd.check().size(), count);
      }
    }
  }
}

}  // namespace
}  // namespace sparkfield
