file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_lto STATIC ${sources})
target_link_libraries(slto_lto PUBLIC slto_annotate slto_partition slto_memmgr TBB::tbb)
# libLLVM has the code of Polly and isl, so only their headers are needed.
find_path(SLTO_POLLY_INCLUDE_DIR isl/isl-noexceptions.h PATHS ${LLVM_INSTALL_PREFIX}/include/polly
          NO_DEFAULT_PATH REQUIRED)
target_include_directories(slto_lto SYSTEM PRIVATE ${SLTO_POLLY_INCLUDE_DIR})
# Nearly every file includes these, and parsing them is half of the build.
target_precompile_headers(slto_lto PRIVATE <llvm/Bitcode/BitcodeReader.h> <llvm/IR/IntrinsicInst.h>
                          <llvm/LTO/Config.h>)
if(SLTO_SANITIZE MATCHES thread)
  # TBB's inline code synchronizes through its library, where ThreadSanitizer cannot follow.
  set_source_files_properties(base/Parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                                                           SKIP_PRECOMPILE_HEADERS ON)
endif()
