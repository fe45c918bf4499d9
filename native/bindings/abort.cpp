// The C++ library prints a message before it aborts, which would pull all of printf into the module.
// These replace its two ways of doing so.
#include <__verbose_abort>

extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
