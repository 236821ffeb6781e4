# Each folder is a library of the files in it. tests/outside/test_source.py holds them to what they may include.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(fox_${name} STATIC ${sources})
  target_include_directories(fox_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(fox_${name} ${ARGN})
endfunction()

add_layer(core PUBLIC fmt::fmt)
add_layer(physics PUBLIC fox_core PRIVATE box2d::box2d clipper::clipper)
add_layer(game PUBLIC fox_physics)
add_layer(formats PUBLIC fox_game PRIVATE nlohmann_json::nlohmann_json)
add_layer(prover PUBLIC fox_game Threads::Threads)
add_layer(view PUBLIC fox_game)
add_layer(platform PUBLIC fox_core
  PRIVATE PkgConfig::sdl2 PkgConfig::sdl2_image PkgConfig::sdl2_mixer PkgConfig::sdl2_ttf PkgConfig::cairo
          PkgConfig::fontconfig)
add_layer(app PUBLIC fox_formats fox_prover fox_view fox_platform)
if(TUMBLEFOX_EDITOR)
  add_layer(editor PUBLIC fox_formats fox_prover fox_view PRIVATE PkgConfig::imgui)
  target_link_libraries(fox_app PUBLIC fox_editor)
  set_source_files_properties(app/screens/editor_screen.cpp PROPERTIES COMPILE_DEFINITIONS TUMBLEFOX_HAS_EDITOR)
endif()

# The registry's includes, so that a new kind is one line there.
file(GLOB kind_includes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" game/kinds/*.hpp)
list(TRANSFORM kind_includes REPLACE "^(.+)$" "#include \"\\1\"\n")
list(JOIN kind_includes "" kind_includes)
file(CONFIGURE OUTPUT generated/game/kinds/all.hpp CONTENT "${kind_includes}")
set_source_files_properties(game/kinds/registry.cpp
  PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/generated")

# From the program's own folder, so that an installed tree can be moved.
file(RELATIVE_PATH to_data "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/tumblefox")
set_source_files_properties(app/data_folder.cpp PROPERTIES COMPILE_DEFINITIONS TUMBLEFOX_INSTALLED_DATA="${to_data}")

if(TUMBLEFOX_TILED)
  foreach(library pugixml zlib zstd)
    include("${PROJECT_SOURCE_DIR}/third_party/${library}.cmake")
  endforeach()
  if(pugixml_FOUND AND zlib_FOUND AND zstd_FOUND)
    add_layer(tiled PUBLIC fox_formats PRIVATE clipper::clipper PkgConfig::pugixml PkgConfig::zlib PkgConfig::zstd)
    target_link_libraries(fox_app PRIVATE fox_tiled)
    set_source_files_properties(app/import_command.cpp PROPERTIES COMPILE_DEFINITIONS TUMBLEFOX_HAS_TILED)
  else()
    message(NOTICE "The Tiled import is left out: it needs libpugixml-dev, zlib1g-dev and libzstd-dev")
  endif()
endif()

add_executable(tumblefox app/main.cpp)
target_link_libraries(tumblefox PRIVATE fox_app CLI11::CLI11)
target_compile_definitions(tumblefox PRIVATE TUMBLEFOX_VERSION="${PROJECT_VERSION}")
set_target_properties(tumblefox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
