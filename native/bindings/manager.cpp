// The manager, for web/src/manager. Embind has no cheap optional, so "none" crosses as -1.
#include "ecs/manager.hpp"

#include <emscripten/bind.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace sparkfield {
namespace {

static_assert(sizeof(Remap) == 8 && offsetof(Remap, component) == 1 && offsetof(Remap, from) == 2,
              "web/src/manager/manager.ts reads a Remap as four 16-bit words");

template <typename T>
int or_none(std::optional<T> value) {
  return value ? *value : -1;
}

// A set arrives as the bytes of its members, which the caller first writes to `members()`.
class ManagerBinding {
 public:
  int define(bool has_data) {
    return or_none(has_data ? manager_.define_component() : manager_.define_tag());
  }
  int derive(unsigned with, unsigned without) {
    return or_none(manager_.define_derived(members_set(0, with), members_set(with, without)));
  }
  bool add(unsigned members, unsigned count, unsigned kind) {
    return manager_.add(members_set(0, members), count, kind);
  }
  int component(unsigned c, unsigned index, unsigned sibling) {
    return or_none(manager_.component(c, index, sibling));
  }
  bool remove(unsigned c, unsigned index) { return manager_.remove(c, index); }
  unsigned count(unsigned c) { return manager_.count(c); }
  unsigned total() { return manager_.count(); }

  // Gives how many entries of `table()` it filled.
  unsigned arrange() { return manager_.arrange(table_, state_); }
  bool arranging() { return manager_.arranging(); }

  unsigned members() { return reinterpret_cast<std::uintptr_t>(members_.data()); }
  unsigned table() { return reinterpret_cast<std::uintptr_t>(table_.data()); }

 private:
  ComponentSet members_set(unsigned first, unsigned count) const {
    ComponentSet set;
    for (const Component member : std::span(members_).subspan(first, count)) set.insert(member);
    return set;
  }

  Manager manager_;
  ArrangeState state_;
  std::array<Component, 2 * max_components> members_{};
  std::array<Remap, 256> table_{};
};

}  // namespace

EMSCRIPTEN_BINDINGS(manager) {
  emscripten::class_<ManagerBinding>("Manager")
      .constructor<>()
      .function("define", &ManagerBinding::define)
      .function("derive", &ManagerBinding::derive)
      .function("add", &ManagerBinding::add)
      .function("component", &ManagerBinding::component)
      .function("remove", &ManagerBinding::remove)
      .function("count", &ManagerBinding::count)
      .function("total", &ManagerBinding::total)
      .function("arrange", &ManagerBinding::arrange)
      .function("arranging", &ManagerBinding::arranging)
      .function("members", &ManagerBinding::members)
      .function("table", &ManagerBinding::table);
}

}  // namespace sparkfield
