cmake_minimum_required(VERSION 3.20)
project(lua C)

add_executable(lua ${SOURCES})
target_compile_definitions(lua PRIVATE LUA_USE_LINUX)
target_link_libraries(lua m dl)
