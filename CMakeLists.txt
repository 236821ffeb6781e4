cmake_minimum_required(VERSION 3.22)
project(Tumblefox VERSION 0.1.0 LANGUAGES CXX)

option(TUMBLEFOX_TESTS "Build the tests" ON)
option(TUMBLEFOX_BENCHMARKS "Build the benchmarks, along with the tests" ON)
option(TUMBLEFOX_STRICT "Treat warnings as errors" OFF)
option(TUMBLEFOX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TUMBLEFOX_FUZZ "Build the fuzzers, which need Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 builds slower and runs no faster here. Asserts stay on: they are few, and a bug should stop where it is.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and a replay must be the same in every build.
add_compile_options(-ffp-contract=off)
# Leaving a field out of a designated initialiser is how its default is asked for.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(TUMBLEFOX_STRICT)
  add_compile_options(-Werror)
endif()
if(TUMBLEFOX_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TUMBLEFOX_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(third_party/require.cmake)
find_package(PkgConfig QUIET)
require_library(PkgConfig_FOUND pkg-config pkg-config)
foreach(library box2d cairo cli11 clipper comfortaa fmt json sdl2 sdl2_image sdl2_mixer sdl2_ttf)
  include(third_party/${library}.cmake)
endforeach()

# The game looks for its files in `data`, beside the program.
set(data_folder "${PROJECT_BINARY_DIR}/data")
configure_file("${comfortaa_font}" "${data_folder}/fonts/Comfortaa-Bold.ttf" COPYONLY)
foreach(folder assets levels)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${data_folder}/${folder}" SYMBOLIC)
endforeach()

add_subdirectory(src)

if(TUMBLEFOX_TESTS)
  include(third_party/googletest.cmake)
  if(GTest_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "The tests are left out: they need GoogleTest (libgtest-dev and libgmock-dev)")
  endif()
endif()
