find_package(slto 0.1 REQUIRED)

foreach(type IN ITEMS STATIC OBJECT SHARED)
  string(TOLOWER ${type} name)
  add_library(${name} ${type} ${RECIPE}/square.c)
endforeach()
add_library(programs::static ALIAS static)

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/other.c "int other;")
add_library(indirect STATIC ${CMAKE_CURRENT_BINARY_DIR}/other.c)
target_link_libraries(indirect PRIVATE static)

add_library(headers INTERFACE)
target_sources(headers INTERFACE ${RECIPE}/square.c)
target_compile_options(headers INTERFACE -flto)

slto_optimize(programs::static object shared headers ${MISSING})

# The exported library must not name this machine's linker.
install(TARGETS static EXPORT libraries DESTINATION lib)
install(EXPORT libraries DESTINATION lib)
