// A system that is written in JavaScript, for web/src/world/systems.ts.
#include "world/user_system.hpp"

#include "bindings/js_types.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(SystemCallback);

template <ComponentSet UserSystem::*Set>
void set_components(UserSystem& system, NumberList components) {
  for (const Component c : emscripten::vecFromJSArray<Component>(components)) (system.*Set).insert(c);
}

void set_callback(UserSystem& system, SystemCallback callback) {
  system.run = [callback = std::move(callback)](const SystemRun& run) {
    SystemRun lent = run;  // Embind calls a free function only on an object that is not const.
    callback(val(&lent, emscripten::allow_raw_pointers()));
  };
}

}  // namespace

EMSCRIPTEN_BINDINGS(user_system) {
  emscripten::enum_<Phase>("Phase")
      .value("birth", Phase::birth)
      .value("beforeMotion", Phase::before_motion)
      .value("afterMotion", Phase::after_motion);

  // It is borrowed for the call, so JavaScript never deletes one.
  emscripten::class_<SystemRun>("SystemRun")
      .function("count", &SystemRun::count)
      .function("dt", &SystemRun::dt)
      .function("time", &SystemRun::time)
      .function("remove(index)", &SystemRun::remove)
      .function(
          "random", +[](const SystemRun& run) { return floats(run.random()); })
      .function(
          "values(component, axis)",
          +[](const SystemRun& run, Component c, std::uint32_t axis) { return floats(run.values(c, axis)); });

  emscripten::register_type<SystemCallback>("(run: SystemRun) => void");
  emscripten::value_object<UserSystem>("UserSystem")
      .field("phase", &UserSystem::phase)
      .field("with", &no_getter<UserSystem, NumberList>, &set_components<&UserSystem::with>)
      .field("without", &no_getter<UserSystem, NumberList>, &set_components<&UserSystem::without>)
      .field("run", &no_getter<UserSystem, SystemCallback>, &set_callback);
}

}  // namespace sparkfield::bindings
