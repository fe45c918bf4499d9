# Run with `cmake -DSHADERS=<folder> -DHEADER=<file> -P`. Writes each shader as a C++ string:
# shaders/soft-sprite.vert becomes sparkfield::shaders::soft_sprite_vert.
file(GLOB files "${SHADERS}/*")
list(FILTER files EXCLUDE REGEX "\\.md$")
set(header "// Generated from shaders/ by cmake/embed-shaders.cmake.\n#pragma once\n\nnamespace sparkfield::shaders {\n")

foreach(file IN LISTS files)
  file(READ "${file}" text)
  string(REGEX REPLACE "//[^\n]*|/\\*([^*]|\\*+[^*/])*\\*+/" " " text "${text}")
  string(REGEX REPLACE "[ \t\r]+" " " text "${text}")

  # Directives keep their line and their spaces: `#define A (x)` is not `#define A(x)`.
  set(small "")
  string(APPEND text "\n#\n")
  while(text MATCHES "^([^#]*)(#[^\n]*)\n(.*)$")
    set(code "${CMAKE_MATCH_1}")
    string(STRIP "${CMAKE_MATCH_2}" directive)
    set(text "${CMAKE_MATCH_3}")
    string(REGEX REPLACE "[ \n]+" " " code "${code}")
    string(REGEX REPLACE " ?([][(){},;=*/<>?:!&|^%]) ?" "\\1" code "${code}")
    # Signs need care: `a - -b` is not `a--b`.
    string(REGEX REPLACE "([^-+]) ([-+])" "\\1\\2" code "${code}")
    string(REGEX REPLACE "([-+]) ([^-+])" "\\1\\2" code "${code}")
    string(STRIP "${code}" code)
    if(NOT code STREQUAL "")
      string(APPEND small "${code}\n")
    endif()
    if(NOT directive STREQUAL "#")
      string(APPEND small "${directive}\n")
    endif()
  endwhile()

  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  string(APPEND header "inline constexpr char ${name}[] = R\"glsl(${small})glsl\";\n")
endforeach()

file(WRITE "${HEADER}" "${header}}  // namespace sparkfield::shaders\n")
