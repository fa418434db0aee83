find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_tune STATIC ${sources})
target_link_libraries(slto_tune PUBLIC slto_lto slto_process PRIVATE Eigen3::Eigen)
target_precompile_headers(slto_tune PRIVATE <llvm/IR/PassManager.h> <llvm/IR/ValueMap.h>
                          <llvm/Support/FormatVariadic.h>)
