# Every file below tests/native goes into one GoogleTest program.
find_package(GTest REQUIRED)

sparkfield_sources(test_sources tests/native)
add_executable(sparkfield_tests ${test_sources})
target_include_directories(sparkfield_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/native)
target_compile_definitions(sparkfield_tests PRIVATE SPARKFIELD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(sparkfield_tests PRIVATE sparkfield::sparkfield GTest::gtest_main)
sparkfield_warnings(sparkfield_tests)
# The library is optimised so that tests can simulate long runs. The tests' own code is not:
# optimising GoogleTest's macros under the sanitizers takes far longer than running them.
target_compile_options(sparkfield PRIVATE -O1)

enable_testing()
add_test(NAME sparkfield_tests COMMAND sparkfield_tests)
