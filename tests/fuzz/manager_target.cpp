// Adds, removals and arranges in any order, beside the model.
#include "ecs/manager_model.hpp"
#include "fuzz/targets.hpp"

namespace sparkfield {

bool fuzz_manager(Bytes bytes) {
  ManagerModel model;
  Manager& manager = model.manager;
  bool had_particles = false;
  const auto arrange = [&] {
    model.arrange(1 + bytes.below(8), [&] { EXPECT_FALSE(manager.add({0}) || manager.remove(0, 0)); });
    model.check();
  };
  while (!bytes.empty() && !testing::Test::HasFailure()) {
    const std::uint32_t call = bytes.below(16);
    const auto member = static_cast<Component>(bytes.below(ManagerModel::component_count));
    const std::uint32_t count = manager.count(member);
    if (call < 7) {
      ComponentSet components{static_cast<Component>(member % ManagerModel::addable_count)};
      if (call > 3) components.insert(bytes.below(ManagerModel::addable_count));
      const std::uint32_t how_many = bytes.below(call == 0 ? 140 : 4);
      model.add(components, how_many, call % 2, bytes.one_in(3) ? Order::birth : Order::any);
    } else if (call < 12 && count != 0) {
      const std::uint32_t first = bytes.below(count);
      const std::uint32_t end = std::min(count, first + 1 + (call == 7 ? bytes.below(140) : 0));
      for (std::uint32_t index = first; index < end; ++index) model.remove(member, index);
    } else if (call == 12 && count != 0) {
      model.remove_run(bytes.below(manager.run_count()));
    } else if (call == 13) {
      const auto any = static_cast<Component>(bytes.byte());
      const std::uint32_t past = manager.count(any) + bytes.byte();
      EXPECT_FALSE(manager.remove(any, past) || manager.component(any, past, member));
      EXPECT_FALSE(manager.add({0}, Manager::capacity + 1 - manager.count()));
    } else {
      arrange();
    }
    had_particles |= manager.count() != 0;
  }
  arrange();
  return had_particles;
}

}  // namespace sparkfield
