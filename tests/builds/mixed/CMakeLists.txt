cmake_minimum_required(VERSION 3.20)
project(mixed C CXX ASM)

# CMake has no launcher variable for assembly.
string(PREPEND CMAKE_ASM_COMPILE_OBJECT "${CMAKE_C_COMPILER_LAUNCHER} ")

set(FACTOR 3)
configure_file(config.h.in config.h)
add_library(numbers numbers.c primes.S)
target_include_directories(numbers PUBLIC "${PROJECT_BINARY_DIR}")

add_executable(check check.cc)
target_precompile_headers(check PRIVATE <array> <exception> <cstdio>)
target_link_libraries(check numbers)
