# Run with `cmake -DSHADERS=<folder> -DHEADER=<file> -P`. Writes each shader as a C++ string:
# shaders/soft-sprite.vert becomes sparkfield::shaders::soft_sprite_vert.
file(GLOB files "${SHADERS}/*")
list(FILTER files EXCLUDE REGEX "\\.md$")
set(header "// Generated from shaders/ by cmake/embed-shaders.cmake.\n#pragma once\n\nnamespace sparkfield::shaders {\n")

foreach(file IN LISTS files)
  file(READ "${file}" text)
  # Every page would download the comments and the spacing. Only a directive needs a line of its own.
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  if(LEAN)
    # That edition defines the macro as nothing.
    string(REGEX REPLACE "STYLED\\([^\n]*;\\)" "" text "${text}")
  endif()
  string(REGEX REPLACE "[ \n]*([=,;(){}*/%<>?:&|])[ \n]*" "\\1" text "${text}")
  # Two signs in a row keep their space, or they would join into another operator.
  string(REGEX REPLACE "([^+-])[ \n]+([+-]) ?([^ +-])" "\\1\\2\\3" text "${text}")
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  string(APPEND header "inline constexpr char ${name}[] = R\"glsl(${text}\n)glsl\";\n")
endforeach()

file(WRITE "${HEADER}" "${header}}  // namespace sparkfield::shaders\n")
