#include <emscripten/bind.h>

namespace sparkfield {
namespace {
class ManagerBinding {};
}  // namespace

EMSCRIPTEN_BINDINGS(manager) { emscripten::class_<ManagerBinding>("Manager").constructor<>(); }

}  // namespace sparkfield
