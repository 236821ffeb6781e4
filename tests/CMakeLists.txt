add_compile_definitions(TUMBLEFOX_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(steer tools/steer.cpp)
target_link_libraries(steer PRIVATE fox_formats)
