// A system that is written in JavaScript, for web/src/world/systems.ts.
#include "runtime/user_systems.hpp"

#include <memory>
#include <optional>

#include "bindings/js_types.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(SystemCallback);

template <ComponentSet UserSystem::*Set>
void set_components(UserSystem& system, const NumberList& components) {
  for (const Component c : emscripten::vecFromJSArray<Component>(components)) (system.*Set).insert(c);
}

// Making a handle costs more than a short run does, so every run of a system is lent through the same one.
struct Caller {
  SystemCallback callback;
  std::optional<SystemRun> run{};
  val handle = val::undefined();
};

ByteView colors(const SystemRun& run) { return view_of<ByteView, std::uint8_t>(run.colors()); }

void set_callback(UserSystem& system, SystemCallback callback) {
  system.run = [caller = std::make_shared<Caller>(std::move(callback))](const SystemRun& run) {
    SystemRun& lent = caller->run.emplace(run);
    if (caller->handle.isUndefined()) caller->handle = val(&lent, emscripten::allow_raw_pointers());
    caller->callback(caller->handle, run.count(), run.dt(), run.time());
  };
}

FloatView random_numbers(const SystemRun& run) { return floats(run.random()); }

// 0 where there is no such thing. A view that is made on this side would add half to the cost of a short run.
std::uint32_t values_address(const SystemRun& run, Component c, std::uint32_t axis) {
  return address_of(run.values(c, axis).data());
}

}  // namespace

EMSCRIPTEN_BINDINGS(user_system) {
  emscripten::enum_<Phase>("Phase")
      .value("birth", Phase::birth)
      .value("beforeMotion", Phase::before_motion)
      .value("afterMotion", Phase::after_motion);

  // It is borrowed for the call, so JavaScript never deletes one.
  emscripten::class_<SystemRun>("SystemRun")
      .function("remove(index)", &SystemRun::remove)
      .function("colors", &colors)
      .function("random", &random_numbers)
      .function("valuesAddress(component, axis)", &values_address);

  emscripten::register_type<SystemCallback>(
      "(run: SystemRun, count: number, dt: number, time: number) => void");
  emscripten::value_object<UserSystem>("UserSystem")
      .field("id", &UserSystem::id)
      .field("phase", &UserSystem::phase)
      .field("with", &no_getter<UserSystem, NumberList>, &set_components<&UserSystem::with>)
      .field("without", &no_getter<UserSystem, NumberList>, &set_components<&UserSystem::without>)
      .field("run", &no_getter<UserSystem, SystemCallback>, &set_callback);
}

}  // namespace sparkfield::bindings
