// The manager, for web/src/manager. Embind has no cheap optional, so "none" crosses as -1.
#include "ecs/manager.hpp"

#include <emscripten/bind.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bindings/js_types.hpp"

namespace sparkfield::bindings {
namespace {

static_assert(sizeof(Remap) == 8 && offsetof(Remap, component) == 1 && offsetof(Remap, from) == 2,
              "web/src/manager/manager.ts reads a Remap as four 16-bit words");

template <typename T>
int or_none(std::optional<T> value) {
  return value ? *value : -1;
}

EMSCRIPTEN_DECLARE_VAL_TYPE(IndexView);

// A set crosses as four words of bits, the lowest first. An array would cost several calls more.
class ManagerBinding {
 public:
  int define_component() { return or_none(manager_.define_component()); }
  int define_tag() { return or_none(manager_.define_tag()); }
  int define_derived(int with0, int with1, int with2, int with3, int without0, int without1, int without2,
                     int without3) {
    return or_none(manager_.define_derived(set_of(with0, with1, with2, with3),
                                           set_of(without0, without1, without2, without3)));
  }

  bool add(int bits0, int bits1, int bits2, int bits3, unsigned count, unsigned kind) {
    return manager_.add(set_of(bits0, bits1, bits2, bits3), count, kind);
  }
  int component(int c, int index, int sibling) {
    constexpr int no_particle = -2;
    return std::cmp_less(index, manager_.count(c)) ? or_none(manager_.component(c, index, sibling))
                                                   : no_particle;
  }
  IndexView siblings(int c, int sibling) {
    siblings_.resize(manager_.count(c));
    manager_.siblings(c, sibling, siblings_);
    return view_of<IndexView, Index>(siblings_);
  }
  bool remove(int c, int index) { return manager_.remove(c, index); }
  unsigned count(int c) { return manager_.count(c); }
  unsigned total() { return manager_.count(); }

  // The next few remaps.
  IndexView arrange() {
    const std::size_t written = manager_.arrange(table_, state_);
    return view_of<IndexView>(std::span(reinterpret_cast<const Index*>(table_.data()), 4 * written));
  }
  bool arranging() { return manager_.arranging(); }

 private:
  static ComponentSet set_of(std::uint32_t bits0, std::uint32_t bits1, std::uint32_t bits2,
                             std::uint32_t bits3) {
    return ComponentSet::of_bits(bits0 | std::uint64_t{bits1} << 32U, bits2 | std::uint64_t{bits3} << 32U);
  }

  Manager manager_;
  ArrangeState state_;
  std::array<Remap, 256> table_{};
  List<Index> siblings_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(manager) {
  emscripten::register_type<IndexView>("Uint16Array");
  emscripten::class_<ManagerBinding>("Manager")
      .constructor<>()
      .function("defineComponent", &ManagerBinding::define_component)
      .function("defineTag", &ManagerBinding::define_tag)
      .function("defineDerived", &ManagerBinding::define_derived)
      .function("add", &ManagerBinding::add)
      .function("component", &ManagerBinding::component)
      .function("siblings", &ManagerBinding::siblings)
      .function("remove", &ManagerBinding::remove)
      .function("count", &ManagerBinding::count)
      .function("total", &ManagerBinding::total)
      .function("arrange", &ManagerBinding::arrange)
      .function("arranging", &ManagerBinding::arranging);
}

}  // namespace sparkfield::bindings
