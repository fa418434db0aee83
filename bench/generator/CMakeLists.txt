add_executable(slto-generate EXCLUDE_FROM_ALL Copy.cpp Corpus.cpp DebugTypes.cpp
                             Generate.cpp Split.cpp)
target_link_libraries(slto-generate PRIVATE slto_llvm)
