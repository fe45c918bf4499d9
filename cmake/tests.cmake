find_package(GTest REQUIRED)
set(tests ${PROJECT_SOURCE_DIR}/tests)

# Each program is one translation unit, so that the heavy headers are parsed once.
function(sparkfield_test_program target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${tests} ${tests}/native)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  sparkfield_warnings(${target})
endfunction()

# The library is optimised so that tests can simulate long runs. The tests' own code is not:
# optimising GoogleTest's macros under the sanitizers takes far longer than running them.
target_compile_options(sparkfield PRIVATE -O1)

if(SPARKFIELD_FUZZ)
  target_compile_options(sparkfield PUBLIC -fsanitize=fuzzer-no-link
    -fno-sanitize-coverage=trace-cmp) # The inputs hold no magic numbers to find, and it is slow.
  foreach(name effect formula manager)
    sparkfield_test_program(fuzz_${name} ${tests}/fuzz/${name}_target.cpp ${tests}/fuzz/entry.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE SPARKFIELD_FUZZ_TARGET=fuzz_${name})
    target_compile_options(fuzz_${name} PRIVATE -O1)
    target_link_libraries(fuzz_${name} PRIVATE sparkfield::sparkfield GTest::gtest -fsanitize=fuzzer)
  endforeach()
  return()
endif()

# Every file below tests/native goes into one GoogleTest program.
sparkfield_sources(test_sources tests/native)
sparkfield_test_program(sparkfield_tests ${test_sources}
  ${tests}/fuzz/effect_target.cpp ${tests}/fuzz/formula_target.cpp ${tests}/fuzz/manager_target.cpp)
target_compile_definitions(sparkfield_tests PRIVATE SPARKFIELD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(sparkfield_tests PRIVATE sparkfield::sparkfield GTest::gtest_main)
enable_testing()
add_test(NAME sparkfield_tests COMMAND sparkfield_tests)

# One scene on the library as it is, and on its scalar twin, to compare with the wasm.
set(same_bits ${tests}/same-bits/main.cpp ${tests}/native/support/json.cpp)
sparkfield_test_program(same_bits_simd ${same_bits})
target_link_libraries(same_bits_simd PRIVATE sparkfield::sparkfield)
sparkfield_test_program(same_bits_scalar ${same_bits} ${library_sources})
target_include_directories(same_bits_scalar PRIVATE ${header_folders})
target_compile_features(same_bits_scalar PRIVATE cxx_std_20)
target_compile_definitions(same_bits_scalar PRIVATE SPARKFIELD_SCALAR)
target_compile_options(same_bits_scalar PRIVATE -ffp-contract=off -g0)

# Prints random programs with their results, for Jest to run as wasm and as GLSL.
sparkfield_test_program(random_programs ${tests}/random-programs/main.cpp)
target_link_libraries(random_programs PRIVATE sparkfield::sparkfield)
