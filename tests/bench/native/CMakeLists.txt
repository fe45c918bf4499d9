# The native benchmarks, as a host project of the library.
cmake_minimum_required(VERSION 3.21)
project(sparkfield_bench LANGUAGES CXX)

add_compile_options(-O2)
add_compile_definitions(NDEBUG)
add_subdirectory(../../.. library)

foreach(program manager world)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE sparkfield::sparkfield)
endforeach()
