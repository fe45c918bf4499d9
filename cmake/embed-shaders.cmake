# Run with `cmake -DSHADERS=<folder> -DHEADER=<file> -P`. Writes each shader as a C++ string:
# shaders/soft-sprite.vert becomes sparkfield::shaders::soft_sprite_vert.
file(GLOB files "${SHADERS}/*")
list(FILTER files EXCLUDE REGEX "\\.md$")
set(header "// Generated from shaders/ by cmake/embed-shaders.cmake.\n#pragma once\n\nnamespace sparkfield::shaders {\n")

foreach(file IN LISTS files)
  file(READ "${file}" text)
  # Every page would download the comments.
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
  get_filename_component(name "${file}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  string(APPEND header "inline constexpr char ${name}[] = R\"glsl(${text}\n)glsl\";\n")
endforeach()

file(WRITE "${HEADER}" "${header}}  // namespace sparkfield::shaders\n")
