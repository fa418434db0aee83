# Finds LLVM 22, and defines the target slto_llvm and the list SLTO_LLVM_ABI_FLAGS.

# No version is asked for here: LLVM's package would accept only one minor version.
find_package(LLVM CONFIG QUIET HINTS /usr/lib/llvm-22)
set(advice "Install Debian's llvm-22-dev and liblld-22-dev, or set LLVM_DIR to PREFIX/lib/cmake/llvm.")
if(NOT LLVM_FOUND)
  message(FATAL_ERROR "slto needs LLVM 22, and found no LLVM. ${advice}")
elseif(NOT LLVM_VERSION_MAJOR EQUAL 22)
  # Forget the refused one, so that the next run looks again.
  set(refused "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR "slto needs LLVM 22, and found ${refused}. It hooks into lld by mangled "
                      "names and class layouts that change with each major version. ${advice}")
elseif(NOT TARGET LLVM)
  message(FATAL_ERROR "slto needs the shared libLLVM, which ${LLVM_DIR} lacks. ${advice}")
endif()
message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION} from ${LLVM_INSTALL_PREFIX}")

# Code that derives from LLVM's classes, or is called back by them, must be built as they were.
# The ABI-breaking checks need no flag: llvm/Config/abi-breaking.h records them.
set(SLTO_LLVM_ABI_FLAGS)
if(NOT LLVM_ENABLE_EH)
  list(APPEND SLTO_LLVM_ABI_FLAGS -fno-exceptions)
endif()
if(NOT LLVM_ENABLE_RTTI)
  list(APPEND SLTO_LLVM_ABI_FLAGS -fno-rtti)
endif()

separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
add_library(slto_llvm INTERFACE)
target_compile_definitions(slto_llvm INTERFACE ${llvm_definitions})
target_include_directories(slto_llvm INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(slto_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(slto_llvm INTERFACE LLVM)
