cmake_minimum_required(VERSION 3.21)
project(sparkfield VERSION 0.1.0 LANGUAGES CXX)

option(SPARKFIELD_SCALAR "Run the kernels on the scalar twin of the SIMD wrapper" OFF)
option(SPARKFIELD_TESTS "Build the GoogleTest suite" OFF)
option(SPARKFIELD_FUZZ "With SPARKFIELD_TESTS and Clang, build the libFuzzer programs instead" OFF)
option(SPARKFIELD_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPARKFIELD_DESCRIBE "Build the program that prints the effect format, for `npm run schema`" OFF)
option(SPARKFIELD_INSTALL "Install the library for find_package(sparkfield)" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)

# The layers that need no Emscripten, GL or DOM.
set(SPARKFIELD_LAYERS base math ecs spatial program effect format compiled compiler runtime draw world standalone)

# Lists the C++ files below some folders, so that adding a file needs no edit here.
function(sparkfield_sources result)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE patterns)
  list(TRANSFORM patterns APPEND "/*.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Warnings are for our own targets only. A host project keeps its own.
function(sparkfield_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  endif()
endfunction()

include(cmake/lists.cmake)
sparkfield_list_structs(force Force variant)
sparkfield_list_structs(shade Shades tuple)
set(header_folders ${PROJECT_SOURCE_DIR}/native ${PROJECT_BINARY_DIR}/generated)

list(TRANSFORM SPARKFIELD_LAYERS PREPEND native/ OUTPUT_VARIABLE library_folders)
sparkfield_sources(library_sources ${library_folders})
add_library(sparkfield STATIC ${library_sources})
add_library(sparkfield::sparkfield ALIAS sparkfield)
target_compile_features(sparkfield PUBLIC cxx_std_20)
target_include_directories(sparkfield PUBLIC
  "$<BUILD_INTERFACE:${header_folders}>"
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/sparkfield>)
sparkfield_warnings(sparkfield)
# The files are short, so parsing the standard headers once for all of them is ten times quicker.
set_target_properties(sparkfield PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(NOT MSVC)
  # A fused multiply-add rounds once, not twice, so one seed would give other bits on other chips.
  # It is public because the headers hold arithmetic too.
  target_compile_options(sparkfield PUBLIC -ffp-contract=off PRIVATE -fno-exceptions)
endif()

if(SPARKFIELD_SCALAR)
  target_compile_definitions(sparkfield PUBLIC SPARKFIELD_SCALAR)
  # Otherwise the compiler would turn the scalar twin back into SIMD.
  target_compile_options(sparkfield PRIVATE
    $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-tree-vectorize -fno-tree-slp-vectorize>)
endif()

if(SPARKFIELD_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  target_compile_options(sparkfield PUBLIC ${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_compile_definitions(sparkfield PUBLIC _GLIBCXX_ASSERTIONS) # Bounds checks in span and vector.
  target_compile_definitions(sparkfield PUBLIC SPARKFIELD_SANITIZE)
  target_link_options(sparkfield PUBLIC ${sanitizers})
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(cmake/wasm.cmake)
endif()
if(SPARKFIELD_DESCRIBE)
  # It does not link the library, which is compiled without the fields' meanings.
  add_executable(print_format web/tools/schema/print_format.cpp native/effect/value.cpp)
  target_include_directories(print_format PRIVATE ${header_folders})
  target_compile_features(print_format PRIVATE cxx_std_20)
  target_compile_definitions(print_format PRIVATE SPARKFIELD_DESCRIBE)
  sparkfield_warnings(print_format)
  set_target_properties(sparkfield PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(SPARKFIELD_TESTS)
  include(cmake/tests.cmake)
endif()
if(SPARKFIELD_INSTALL)
  include(cmake/install.cmake)
endif()
