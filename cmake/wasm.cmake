# The WebAssembly modules. engine.{js,wasm,d.ts} is the library, the renderer and the bindings. compiler.js is what
# writes standalone effects.
option(SPARKFIELD_QUICK "Skip link-time optimisation, for a short edit and test loop" OFF)
option(SPARKFIELD_PROFILE "Keep function names in the module" OFF)

file(GLOB shader_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(shader_header ${PROJECT_BINARY_DIR}/generated/shaders.hpp)
add_custom_command(OUTPUT ${shader_header}
  COMMAND ${CMAKE_COMMAND} -DSHADERS=${PROJECT_SOURCE_DIR}/shaders -DHEADER=${shader_header}
    -P ${CMAKE_CURRENT_LIST_DIR}/embed-shaders.cmake
  DEPENDS ${shader_files} ${CMAKE_CURRENT_LIST_DIR}/embed-shaders.cmake)

sparkfield_sources(engine_sources native/webgl native/bindings)
list(FILTER engine_sources EXCLUDE REGEX /bindings/standalone/)
add_executable(engine ${engine_sources} ${shader_header})
target_include_directories(engine PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(engine PRIVATE sparkfield::sparkfield embind)
sparkfield_warnings(engine)
set_target_properties(engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# The bookkeeping of a frame is compiled for speed, as one file. The rest is compiled for size, since V8 compiles
# each function on its first call, and less code starts sooner.
set(hot_sources
  ecs/arrange ecs/particle_set ecs/store spatial/solids program/program draw/packer
  spatial/affine spatial/grid spatial/occupancy spatial/skinned_mesh spatial/triangle_mesh spatial/wide_bvh
  runtime/candidate_lists runtime/neighbor_passes
  runtime/contact_finder runtime/tile runtime/tile_step runtime/cpu/cpu_pool runtime/cpu/trails
  runtime/gpu/lifetime_tracker runtime/plays/attachment runtime/plays/play_motion runtime/plays/play_table
  runtime/spawn/emitters runtime/spawn/spawn runtime/spawn/spawn_queue)
list(TRANSFORM hot_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/native/\\0.cpp")
set_source_files_properties(${hot_sources} PROPERTIES HEADER_FILE_ONLY ON)
list(TRANSFORM hot_sources REPLACE ".+" "#include \"\\0\"\n")
list(JOIN hot_sources "" hot_text)
set(hot_file ${PROJECT_BINARY_DIR}/generated/hot.cpp)
file(CONFIGURE OUTPUT ${hot_file} CONTENT "${hot_text}")
target_sources(sparkfield PRIVATE ${hot_file})
set_source_files_properties(${hot_file} PROPERTIES COMPILE_OPTIONS -O2)

target_compile_options(sparkfield PUBLIC -Oz -fno-exceptions -fno-rtti -fno-threadsafe-statics)
# The module never exits, so nothing would call them.
target_compile_options(sparkfield PUBLIC -fno-c++-static-destructors)
# memory.copy and memory.fill leave the wasm for the runtime, which is dear for a small struct.
target_compile_options(sparkfield PUBLIC -mno-bulk-memory -mno-bulk-memory-opt)
target_compile_definitions(sparkfield PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

if(SPARKFIELD_SCALAR)
  # Only the benchmark uses this build, and it counts calls of malloc there.
  set(counter tests/bench/sparkfield/count_allocations.cpp)
  target_sources(engine PRIVATE ${counter})
  set_source_files_properties(${counter} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto)
else()
  target_compile_options(sparkfield PUBLIC -msimd128)
  target_link_options(sparkfield INTERFACE -msimd128)
endif()

if(SPARKFIELD_QUICK)
  target_link_options(sparkfield INTERFACE -O1 -sASSERTIONS=0)
else()
  # The linker optimises across our files because they are bitcode. Passing it -flto too would only
  # make Emscripten compile a second set of system libraries.
  target_compile_options(sparkfield PUBLIC -flto)
  target_link_options(sparkfield INTERFACE -Oz)
  # Both optimisers would merge every function that has one caller into it. V8 then compiles all of a giant when
  # any of it first runs, and optimises all of it again for one hot loop.
  target_link_options(engine PRIVATE
    -Wl,-mllvm,--inline-max-stacksize=0 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60)
endif()

if(SPARKFIELD_QUICK OR SPARKFIELD_PROFILE)
  target_link_options(engine PRIVATE --profiling-funcs)
endif()

target_link_options(sparkfield INTERFACE
  --no-entry -fno-rtti
  # conda-forge's Emscripten is paired with a Binaryen other than the one it names.
  -Wno-version-check
  # The glue never fetches its module, so it serves pages, workers and Node.
  -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
  # No eval, which a content security policy forbids.
  -sDYNAMIC_EXECUTION=0
  # Memory follows use, and running out is an error to report, not an abort.
  -sMALLOC=emmalloc -sABORTING_MALLOC=0 -sINITIAL_HEAP=512KB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05
  # Formulas nested to every limit at once take about 150 KB.
  -sSTACK_SIZE=256KB)

target_link_options(engine PRIVATE
  --emit-tsd=engine.d.ts
  # web/src/engine instantiates the module.
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,HEAPU16,HEAP32,HEAPU32,HEAPF32,HEAPF64
  # Code that is compiled at run time is called through the function table.
  -sALLOW_TABLE_GROWTH
  # A function for each signature makes calls quicker.
  -sEMBIND_AOT
  # TypeScript makes the context, or borrows a host's, and enables only the extensions that it uses.
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

add_executable(compiler native/bindings/standalone/compiler.cpp native/bindings/field_reader.cpp)
target_link_libraries(compiler PRIVATE sparkfield::sparkfield embind)
sparkfield_warnings(compiler)
set_target_properties(compiler PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_options(compiler PRIVATE -sSINGLE_FILE -sINCOMING_MODULE_JS_API=[])
