# Each program reaches an optimized library in another way. The old version selects old policies.
cmake_minimum_required(VERSION 3.13)
project(programs C)

add_subdirectory(libraries)
foreach(library IN ITEMS static object shared indirect headers)
  add_executable(with-${library} ${RECIPE}/main.c)
  target_link_libraries(with-${library} ${library})
endforeach()
# slto was found in the subdirectory alone.
slto_optimize(with-shared)
