# Writes a header that includes every file of native/effect/forces and declares the variant of their structs.
function(sparkfield_list_forces header)
  file(GLOB names CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/native/effect/forces/*.hpp)
  list(TRANSFORM names REPLACE "^.*/|\\.hpp$" "")

  set(includes "")
  set(structs "")
  foreach(name IN LISTS names)
    string(APPEND includes "#include \"effect/forces/${name}.hpp\"\n")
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
// Generated from native/effect/forces by cmake/forces.cmake.
#pragma once

@includes@
namespace sparkfield {

using Force = std::variant<@structs@>;

}  // namespace sparkfield
]])
endfunction()
