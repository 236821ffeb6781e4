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
set(os_files_linux posix.cpp unix_desktop.cpp fontconfig_fonts.cpp no_browser.cpp)
set(os_files_windows windows_files.cpp windows_process.cpp no_browser.cpp)
set(os_files_web posix.cpp browser.cpp)
list(TRANSFORM os_files_${port} PREPEND platform/os/)
add_library(fox_os STATIC ${os_files_${port}})
target_link_libraries(fox_os PRIVATE ${CMAKE_DL_LIBS})
if(port STREQUAL linux)
  # Another compiler's own headers must come before the ones that lie beside Fontconfig's.
  target_compile_options(fox_os PRIVATE "-idirafter${fontconfig_include}")
endif()
target_include_directories(fox_os PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

add_layer(core PUBLIC fmt::fmt Threads::Threads utfcpp::utfcpp)
add_layer(physics PUBLIC fox_core PRIVATE box2d::box2d clipper::clipper)
add_layer(game PUBLIC fox_physics)
add_layer(formats PUBLIC fox_game fox_os PRIVATE nlohmann_json::nlohmann_json libzip::libzip)
add_layer(prover PUBLIC fox_game)
add_layer(view PUBLIC fox_game)
add_layer(platform PUBLIC fox_core fox_os
  PRIVATE sdl2::sdl2 sdl2_image::sdl2_image sdl2_mixer::sdl2_mixer sdl2_ttf::sdl2_ttf cairo::cairo)
add_layer(app PUBLIC fox_formats fox_prover fox_view fox_platform)

# The path goes from the program's own folder, so that an installed tree can be moved.
file(RELATIVE_PATH to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/tumblefox")
target_compile_definitions(fox_app PRIVATE TUMBLEFOX_INSTALLED_DATA="${to_data}")

if(TUMBLEFOX_EDITOR)
  add_layer(editor PUBLIC fox_formats fox_prover fox_view PRIVATE imgui::imgui nlohmann_json::nlohmann_json)
  target_link_libraries(fox_app PUBLIC fox_editor)
  target_compile_definitions(fox_app PRIVATE TUMBLEFOX_HAS_EDITOR)
endif()

if(TUMBLEFOX_TILED)
  if(TARGET b64::b64 AND TARGET pugixml::pugixml AND TARGET zlib::zlib AND TARGET zstd::zstd)
    add_layer(tiled PUBLIC fox_formats
      PRIVATE b64::b64 clipper::clipper pugixml::pugixml zlib::zlib zstd::zstd)
    target_link_libraries(fox_app PRIVATE fox_tiled)
    target_compile_definitions(fox_app PRIVATE TUMBLEFOX_HAS_TILED)
  else()
    message(NOTICE "The Tiled import is left out: it needs libb64-dev, libpugixml-dev, zlib1g-dev and libzstd-dev")
  endif()
endif()

# These layers have no hot loops, and compile faster with less optimisation. GCC 13 would then refuse the precompiled
# headers.
foreach(layer fox_app fox_tiled)
  if(TARGET ${layer} AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13))
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endforeach()

add_executable(tumblefox app/cli/main.cpp)
target_link_libraries(tumblefox PRIVATE fox_app CLI11::CLI11)
target_compile_definitions(tumblefox PRIVATE TUMBLEFOX_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and runs only once.
target_compile_options(tumblefox PRIVATE -O0)
set_target_properties(tumblefox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
