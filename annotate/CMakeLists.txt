file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(slto_annotate STATIC ${sources})
find_library(SLTO_ZSTD zstd REQUIRED)
target_link_libraries(slto_annotate PUBLIC slto_codec ${SLTO_ZSTD})
