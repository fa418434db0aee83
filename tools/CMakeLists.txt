find_library(SLTO_LLD_ELF lldELF PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(SLTO_LLD_COMMON lldCommon PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_path(SLTO_LLD_INCLUDE_DIR lld/Common/Driver.h PATHS ${LLVM_INSTALL_PREFIX}/include
          NO_DEFAULT_PATH REQUIRED)
find_library(SLTO_ZLIB z REQUIRED)
find_file(SLTO_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tools/link/[^/]*$")
add_executable(ld.slto ${sources})
target_include_directories(ld.slto SYSTEM PRIVATE ${SLTO_LLD_INCLUDE_DIR})
target_link_libraries(ld.slto PRIVATE slto_tune ${SLTO_LLD_ELF} ${SLTO_LLD_COMMON} ${SLTO_ZLIB}
                                      ${SLTO_ZSTD})

# The report's page is assembled into the program.
set(page ${CMAKE_CURRENT_SOURCE_DIR}/report/page)
set_source_files_properties(
  report/Page.cpp PROPERTIES
  COMPILE_DEFINITIONS "SLTO_PAGE=\"${page}\";SLTO_CHART_JS=\"${SLTO_CHART_JS}\""
  OBJECT_DEPENDS "${page}.html;${page}.css;${page}-parts.js;${page}.js;${page}-tuning.js;${SLTO_CHART_JS}")
# So is the knowledge base that slto ships.
set(knowledge ${PROJECT_SOURCE_DIR}/tune/passes/knowledge.yaml)
set_source_files_properties(
  commands/Tune.cpp PROPERTIES COMPILE_DEFINITIONS "SLTO_KNOWLEDGE=\"${knowledge}\""
                               OBJECT_DEPENDS ${knowledge})

# Each function that slto stands in for is named once, as HOOK(..., "mangled name").
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS front/LldHook.cpp
                                                               front/LldThreads.cpp)
file(READ front/LldHook.cpp hook_source)
file(READ front/LldThreads.cpp thread_source)
string(REGEX MATCHALL "\"_ZN[A-Za-z0-9_]+\"" hooked_names "${hook_source}${thread_source}")
foreach(name IN LISTS hooked_names)
  string(REPLACE "\"" "" name ${name})
  target_link_options(ld.slto PRIVATE LINKER:--wrap=${name})
endforeach()

# LLVM allocates so much that the allocator is worth several percent. Sanitizers bring their own.
if(NOT SLTO_SANITIZE)
  find_library(SLTO_JEMALLOC jemalloc REQUIRED)
  target_link_libraries(ld.slto PRIVATE ${SLTO_JEMALLOC})
endif()

# For `-fuse-ld=lld -B DIR`, which is all that some build systems allow.
add_custom_command(
  TARGET ld.slto POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/libexec/slto
  COMMAND ${CMAKE_COMMAND} -E create_symlink ../../bin/ld.slto
          ${PROJECT_BINARY_DIR}/libexec/slto/ld.lld)

# Its other names. `slto` is a hard link, since farms resolve symbolic ones to upload a tool.
add_custom_command(TARGET ld.slto POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_hardlink ld.slto slto
                   WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(name IN ITEMS local slurm wrapper)
  add_custom_command(TARGET ld.slto POST_BUILD
                     COMMAND ${CMAKE_COMMAND} -E create_symlink slto slto-distribute-${name}
                     WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()

file(GLOB link_sources CONFIGURE_DEPENDS link/*.cpp)
add_executable(slto-link ${link_sources} common/NewerClang.cpp)
target_link_libraries(slto-link PRIVATE slto_lto)
target_compile_definitions(slto-link PRIVATE SLTO_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang++")
add_dependencies(slto-link ld.slto)
