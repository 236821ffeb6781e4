include(fast_build.cmake)
add_precompiled_headers(library_headers)

# Each layer is a library of the files under its folder. tests/e2e/test_source.py checks what each may include.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(cli/main\\.cpp|platform/os/[^/]*)$")
  add_library(fox_${name} STATIC ${sources})
  target_include_directories(fox_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/generated")
  target_link_libraries(fox_${name} ${ARGN})
  speed_up_build(fox_${name} library_headers)
endfunction()

# Writes a header that includes every header under a folder, so that a new kind needs no line of its own for that.
function(generate_header_of_folder header folder)
  file(GLOB_RECURSE lines CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.hpp")
  list(FILTER lines EXCLUDE REGEX "/registry\\.hpp$")
  list(TRANSFORM lines REPLACE "^(.+)$" "#include \"\\1\"\n")
  list(JOIN lines "" lines)
  file(CONFIGURE OUTPUT "generated/${header}" CONTENT "${lines}")
endfunction()
generate_header_of_folder(game/all_kind_headers.hpp game/kinds)
generate_header_of_folder(view/all_kind_art_headers.hpp view/kinds)

# This part of `platform` needs no SDL, so the layers that read and write files can use it too.
add_library(fox_os STATIC platform/os/posix.cpp)
target_include_directories(fox_os PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

add_layer(core PUBLIC fmt::fmt Threads::Threads utfcpp::utfcpp)
add_layer(physics PUBLIC fox_core PRIVATE box2d::box2d clipper::clipper)
add_layer(game PUBLIC fox_physics)
add_layer(formats PUBLIC fox_game fox_os PRIVATE nlohmann_json::nlohmann_json PkgConfig::libzip)
add_layer(prover PUBLIC fox_game)
add_layer(view PUBLIC fox_game)
add_layer(platform PUBLIC fox_core fox_os
  PRIVATE PkgConfig::sdl2 PkgConfig::sdl2_image PkgConfig::sdl2_mixer PkgConfig::sdl2_ttf PkgConfig::cairo
          PkgConfig::fontconfig)
add_layer(app PUBLIC fox_formats fox_prover fox_view fox_platform)

# The path goes from the program's own folder, so that an installed tree can be moved.
file(RELATIVE_PATH to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/tumblefox")
target_compile_definitions(fox_app PRIVATE TUMBLEFOX_INSTALLED_DATA="${to_data}")

if(TUMBLEFOX_EDITOR)
  add_layer(editor PUBLIC fox_formats fox_prover fox_view PRIVATE PkgConfig::imgui)
  target_link_libraries(fox_app PUBLIC fox_editor)
  target_compile_definitions(fox_app PRIVATE TUMBLEFOX_HAS_EDITOR)
endif()

if(TUMBLEFOX_TILED)
  foreach(library b64 pugixml zlib zstd)
    include("${PROJECT_SOURCE_DIR}/third_party/${library}.cmake")
  endforeach()
  if(b64_FOUND AND pugixml_FOUND AND zlib_FOUND AND zstd_FOUND)
    add_layer(tiled PUBLIC fox_formats
      PRIVATE b64::b64 clipper::clipper PkgConfig::pugixml PkgConfig::zlib PkgConfig::zstd)
    target_link_libraries(fox_app PRIVATE fox_tiled)
    target_compile_definitions(fox_app PRIVATE TUMBLEFOX_HAS_TILED)
  else()
    message(NOTICE "The Tiled import is left out: it needs libb64-dev, libpugixml-dev, zlib1g-dev and libzstd-dev")
  endif()
endif()

# These layers have no hot loops, and compile faster with less optimisation.
foreach(layer fox_app fox_tiled)
  if(TARGET ${layer})
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endforeach()

add_executable(tumblefox app/cli/main.cpp)
target_link_libraries(tumblefox PRIVATE fox_app CLI11::CLI11)
target_compile_definitions(tumblefox PRIVATE TUMBLEFOX_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and runs only once.
target_compile_options(tumblefox PRIVATE -O0)
set_target_properties(tumblefox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
