enable_language(RC)

add_custom_command(OUTPUT tumblefox.ico DEPENDS assets/sprites/hud/icon.png
  COMMAND icotool --create --output tumblefox.ico "${PROJECT_SOURCE_DIR}/assets/sprites/hud/icon.png")
configure_file(ports/windows/tumblefox.manifest tumblefox.manifest COPYONLY)
configure_file(ports/windows/tumblefox.rc.in tumblefox.rc @ONLY)
add_library(resources OBJECT "${PROJECT_BINARY_DIR}/tumblefox.rc" "${PROJECT_BINARY_DIR}/tumblefox.ico")
set_source_files_properties("${PROJECT_BINARY_DIR}/tumblefox.rc" PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/tumblefox.ico;${PROJECT_BINARY_DIR}/tumblefox.manifest")
target_link_libraries(tumblefox PRIVATE resources)
# A Windows program gets a stack of 2 MB unless it asks, and Linux gives 8.
target_link_options(tumblefox PRIVATE -mwindows -Wl,--stack,8388608)

# MinGW keeps its sincosf in one object with sincos, which other code needs. The linker then takes the first, which is ours.
target_link_options(fox_physics INTERFACE -Wl,--allow-multiple-definition)

if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  target_sources(fox_os PRIVATE "${CMAKE_CURRENT_LIST_DIR}/utf8_paths.cpp")
  target_link_options(fox_os INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()

add_executable(console_launcher ports/windows/console_launcher.cpp)
set_target_properties(console_launcher PROPERTIES OUTPUT_NAME tumblefox SUFFIX .com)
install(TARGETS console_launcher DESTINATION .)

# MinGW's start-up code and threads are built into the program.
find_file(mingw_licence NAMES mingw-w64-common/copyright mingw64-crt/COPYING mingw-w64-crt/COPYING
  PATHS /usr/share/doc /usr/share/licenses NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file("${mingw_licence}" licences/mingw-w64.txt COPYONLY)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tumblefox-${PROJECT_VERSION}-windows)
include(ports/whole_folder.cmake)
