file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_memmgr STATIC ${sources})
target_link_libraries(slto_memmgr PUBLIC slto_llvm)
