include(GoogleTest)
add_compile_definitions(TUMBLEFOX_SOURCE="${PROJECT_SOURCE_DIR}" TUMBLEFOX_DATA="${data_folder}")

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC fox_formats GTest::gmock GTest::gtest_main)

# add_suite(NAME LIBRARY FOLDER...) makes NAME_tests from the folders, with NAME as its CTest label.
function(add_suite name library)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${library})
  target_compile_options(${name}_tests PRIVATE -O0) # Compiling them takes far longer than running them.
  gtest_discover_tests(${name}_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name})
endfunction()

add_suite(rules fox_formats rules formats)
add_suite(app fox_app view app prover)
target_link_libraries(app_tests PRIVATE PkgConfig::sdl2) # For its virtual pads.
set(fuzzers level_fuzzer inputs_fuzzer)
if(TARGET fox_tiled)
  add_suite(tiled fox_tiled tiled)
  list(APPEND fuzzers tiled_fuzzer)
endif()

include("${PROJECT_SOURCE_DIR}/third_party/rapidcheck.cmake")
if(rapidcheck_FOUND)
  add_suite(properties rapidcheck properties)
else()
  message(STATUS "The property tests are left out: they need RapidCheck (librapidcheck-dev)")
endif()

# Prints every bit of the states of many runs, so that two builds can be compared.
add_executable(trace tools/trace.cpp)
target_link_libraries(trace PRIVATE test_support)

add_executable(audit tools/audit.cpp)
target_link_libraries(audit PRIVATE test_support fox_prover)

if(TUMBLEFOX_BENCHMARKS)
  include("${PROJECT_SOURCE_DIR}/third_party/benchmark.cmake")
  if(benchmark_FOUND)
    add_executable(benchmarks bench/benchmarks.cpp)
    target_link_libraries(benchmarks PRIVATE test_support fox_app box2d::box2d benchmark::benchmark)
  else()
    message(STATUS "The benchmarks are left out: they need Google Benchmark (libbenchmark-dev)")
  endif()
endif()

# These use the built program from outside, as a person or a script does.
find_package(Python3 COMPONENTS Interpreter QUIET)
if(Python3_FOUND)
  file(GLOB scripts CONFIGURE_DEPENDS outside/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME outside.${name} COMMAND Python3::Interpreter -B "${script}")
    set_tests_properties(outside.${name} PROPERTIES LABELS outside ENVIRONMENT "TUMBLEFOX=$<TARGET_FILE:tumblefox>")
  endforeach()
else()
  message(STATUS "The tests of the commands and the window are left out: they need python3")
endif()

# Without libFuzzer they are still compiled, so that they keep up with the code.
foreach(name ${fuzzers})
  if(TUMBLEFOX_FUZZ)
    add_executable(${name} fuzz/${name}.cpp support/levels.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT fuzz/${name}.cpp)
  endif()
  target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE fox_formats)
endforeach()
if(TARGET fox_tiled)
  target_link_libraries(tiled_fuzzer PRIVATE fox_tiled)
endif()
