# Most of the time of a C++ build goes on parsing and instantiating the same library code for every file. These two
# functions avoid that.

# The headers are parsed once, and every target that has the same compiler options shares the result.
function(add_precompiled_headers target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_link_libraries(${target} PRIVATE fmt::fmt Threads::Threads)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <any> <array> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <thread> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# Compiles the target's files folder by folder, so two files of one folder must not have the same private name.
function(speed_up_build target precompiled_target)
  if(NOT TUMBLEFOX_UNITY)
    return() # Each file must then include all that it uses.
  endif()
  # SDL brings compiler options of its own, which the precompiled headers were not made with.
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(NOT "sdl2::sdl2" IN_LIST libraries)
    target_precompile_headers(${target} REUSE_FROM ${precompiled_target})
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes a source file that is included for a header, and warns of its anonymous namespaces.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()
