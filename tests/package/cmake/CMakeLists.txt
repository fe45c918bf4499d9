# Someone else's project. It takes Sparkfield from its sources, or else from an install.
cmake_minimum_required(VERSION 3.21)
project(outside LANGUAGES CXX)

if(SPARKFIELD_SOURCES)
  add_subdirectory(${SPARKFIELD_SOURCES} sparkfield)
else()
  find_package(sparkfield 0.1 REQUIRED)
endif()

file(GLOB programs *.cpp)
foreach(program IN LISTS programs)
  get_filename_component(name ${program} NAME_WE)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE sparkfield::sparkfield)
endforeach()
