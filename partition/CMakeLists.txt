find_path(METIS_INCLUDE_DIR metis.h REQUIRED)
find_library(METIS_LIBRARY metis REQUIRED)

add_library(slto_partition STATIC Centers.cpp Graph.cpp Metis.cpp Metrics.cpp Regions.cpp Scc.cpp)
target_include_directories(slto_partition PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(slto_partition SYSTEM PRIVATE ${METIS_INCLUDE_DIR})
target_link_libraries(slto_partition PRIVATE ${METIS_LIBRARY})
