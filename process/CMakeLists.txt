add_library(slto_process STATIC Children.cpp)
target_link_libraries(slto_process PUBLIC slto_llvm)
