# Writes effect/<family>_list.hpp, which includes every file of native/effect/<family>s. It declares `alias` as the
# std::variant or std::tuple of their structs.
function(sparkfield_list_structs family alias template)
  set(folder effect/${family}s)
  set(header ${PROJECT_BINARY_DIR}/generated/effect/${family}_list.hpp)
  file(GLOB names CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/native/${folder}/*.hpp)
  list(TRANSFORM names REPLACE "^.*/|\\.hpp$" "")

  set(includes "")
  set(structs "")
  foreach(name IN LISTS names)
    string(APPEND includes "#include \"${folder}/${name}.hpp\"\n")
    string(REPLACE "_" ";" words ${name})
    set(struct "")
    foreach(word IN LISTS words)
      string(SUBSTRING ${word} 0 1 initial)
      string(SUBSTRING ${word} 1 -1 rest)
      string(TOUPPER ${initial} initial)
      string(APPEND struct ${initial}${rest})
    endforeach()
    list(APPEND structs ${struct})
  endforeach()
  list(JOIN structs ", " structs)

  file(CONFIGURE OUTPUT ${header} @ONLY CONTENT [[
// Generated from native/@folder@ by cmake/lists.cmake.
#pragma once

#include <@template@>

@includes@
namespace sparkfield {

using @alias@ = std::@template@<@structs@>;

}  // namespace sparkfield
]])
endfunction()
