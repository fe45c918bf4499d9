#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "ecs/manager.hpp"

using namespace sparkfield;

int main() {
  Manager manager;
  const Component lifetime = *manager.define_component();
  const Component value = *manager.define_component();
  const Component delta = *manager.define_component();
  std::array<std::vector<int>, 3> data;

  // Declare particles, then append to each of their arrays.
  manager.add({lifetime}, 2);
  data[lifetime] = {1, 3};
  manager.add({lifetime, value, delta}, 2);
  data[lifetime].insert(data[lifetime].end(), {2, 4});
  data[value] = {10, 6};
  data[delta] = {1, 3};

  while (manager.count() > 0) {
    for (Index i = 0; i < manager.count(lifetime); ++i) {
      if (--data[lifetime][i] == 0) manager.remove(lifetime, i);
    }
    for (Index i = 0; i < manager.count(value); ++i) {
      if (data[value][i] != 0) data[value][i] -= data[delta][*manager.component(value, i, delta)];
    }

    std::array<Remap, 4> table{};  // Any size from 1 up: `state` resumes the work.
    for (ArrangeState state; !state.done;) {
      for (const Remap& remap : std::span(table).first(manager.arrange(table, state))) {
        auto& array = data[remap.component];
        if (remap.type == Remap::Type::resize) {
          array.resize(remap.count);
        } else {
          const auto from = array.begin() + remap.from;
          std::copy(from, from + remap.count, array.begin() + remap.to);
        }
      }
    }

    std::printf("%u alive, values:", manager.count());
    for (const int each : data[value]) std::printf(" %d", each);
    std::printf("\n");
  }
}
