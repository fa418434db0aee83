include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer)
check_cxx_source_compiles(
  [[extern "C" int LLVMFuzzerTestOneInput(const char *, unsigned long) { return 0; }]]
  SLTO_HAS_LIBFUZZER)
if(NOT SLTO_HAS_LIBFUZZER OR SLTO_SANITIZE MATCHES thread)
  message(STATUS "Skipping the fuzzer: it needs libFuzzer (Debian's libclang-rt-22-dev), "
                 "and no ThreadSanitizer")
  # It may be installed by the next time.
  unset(SLTO_HAS_LIBFUZZER CACHE)
  return()
endif()

set(readers tools/common/BitcodeChecks.cpp tools/common/NewerClang.cpp
            tools/front/ScriptPatterns.cpp)
# These take the place of the libraries' own objects, which report no coverage.
if(SLTO_SANITIZE MATCHES address)
  list(APPEND readers annotate/Assembly.cpp codec/Codec.cpp annotate/Embedded.cpp
       codec/Seal.cpp annotate/Validate.cpp lto/farm/Manifest.cpp lto/farm/Parcels.cpp
       lto/record/Record.cpp memmgr/Size.cpp)
endif()
list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/)

add_executable(slto-fuzz Main.cpp BitcodeFormats.cpp LinkFormats.cpp ${readers})
# A number is stored in its enumeration before anything can check its range.
target_compile_options(slto-fuzz PRIVATE -O1 -fsanitize=fuzzer -fno-sanitize=enum)
target_link_options(slto-fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(slto-fuzz PRIVATE slto_lto)
set_target_properties(slto-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(NAME fuzz COMMAND slto-fuzz --seeds=seeds -seed=1 -runs=50000 -print_funcs=0 -verbosity=0)
