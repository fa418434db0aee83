cmake_minimum_required(VERSION 3.25)
project(app C)

add_library(square STATIC square.c)
add_executable(app main.c)
target_link_libraries(app PRIVATE square)

find_package(slto 0.1 REQUIRED)
slto_optimize(app square)
