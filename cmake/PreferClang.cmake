# Chooses clang 22 unless the user named a compiler. Must be included before project().
if(DEFINED CMAKE_C_COMPILER OR DEFINED CMAKE_CXX_COMPILER OR DEFINED CMAKE_TOOLCHAIN_FILE
   OR DEFINED ENV{CC} OR DEFINED ENV{CXX} OR DEFINED ENV{CMAKE_TOOLCHAIN_FILE})
  return()
endif()

find_program(clang clang-22 NO_CACHE)
find_program(clangxx clang++-22 NO_CACHE)
if(clang AND clangxx)
  set(CMAKE_C_COMPILER ${clang} CACHE FILEPATH "C compiler")
  set(CMAKE_CXX_COMPILER ${clangxx} CACHE FILEPATH "C++ compiler")
endif()
