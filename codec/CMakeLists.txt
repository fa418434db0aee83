file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_codec STATIC ${sources})
target_link_libraries(slto_codec PUBLIC slto_llvm)
