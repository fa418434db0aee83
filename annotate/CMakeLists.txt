file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_annotate STATIC ${sources})
target_link_libraries(slto_annotate PUBLIC slto_llvm)
