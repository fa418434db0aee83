cmake_minimum_required(VERSION 3.25)

include(cmake/PreferClang.cmake)
# C is enabled only because LLVM's package probes for its dependencies with it.
project(slto VERSION 0.1.0 DESCRIPTION "A link-time optimizer inside lld" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(SLTO_WERROR "Treat compiler warnings as errors" OFF)
set(SLTO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SLTO_WERROR})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Llvm.cmake)
find_package(TBB REQUIRED)

add_compile_definitions(SLTO_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra ${SLTO_LLVM_ABI_FLAGS})
# Clang reports libstdc++ 12's own use of a deprecated function at every stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# The cache tells builds apart by it.
add_link_options(LINKER:--build-id=sha1)
if(SLTO_SANITIZE)
  add_compile_options(-fsanitize=${SLTO_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SLTO_SANITIZE})
endif()

enable_testing()
add_subdirectory(codec)
add_subdirectory(annotate)
add_subdirectory(partition)
add_subdirectory(memmgr)
add_subdirectory(process)
add_subdirectory(lto)
add_subdirectory(tune)
add_subdirectory(tools)
if(BUILD_TESTING)
  add_subdirectory(test)
  add_subdirectory(test/fuzz)
endif()
add_subdirectory(bench/generator)
include(cmake/Install.cmake)
