cmake_minimum_required(VERSION 3.16)
project(mean C)
add_executable(mean main.c mean.c)
