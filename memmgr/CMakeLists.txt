add_library(slto_memmgr STATIC Usage.cpp)
target_include_directories(slto_memmgr PUBLIC ${PROJECT_SOURCE_DIR})
