find_package(GTest)
if(GTest_FOUND)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
  add_executable(slto-unit-tests ${unit_sources})
  target_link_libraries(slto-unit-tests PRIVATE slto_tune slto_lto slto_annotate slto_partition
                                                slto_memmgr GTest::gtest_main)
  # build/bin is for what users run.
  set_target_properties(slto-unit-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                   ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME unit COMMAND slto-unit-tests)
else()
  message(STATUS "Skipping the unit tests: GoogleTest (Debian's libgtest-dev) is not installed")
endif()

set(linker $<TARGET_FILE:ld.slto>)
set(link_flags_auto "")
set(link_flags_function -Wl,--slto-partitioner=function)
file(GLOB conformance_checks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/conformance
     conformance/*/check)

foreach(kind IN ITEMS full thin)
  foreach(partitioner IN ITEMS auto function)
    set(mode ${kind}-${partitioner})

    add_test(NAME link/${mode}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run-lit -Dlto=${kind} -Dpartitioner=${partitioner}
                     ${CMAKE_CURRENT_SOURCE_DIR}/link)
    set_tests_properties(link/${mode} PROPERTIES ENVIRONMENT
                         "SLTO_BUILD_DIR=${PROJECT_BINARY_DIR};SLTO_LLVM_BIN=${LLVM_TOOLS_BINARY_DIR};SLTO_SANITIZE=${SLTO_SANITIZE}")

    # A test for each case, because the runner itself takes them one at a time.
    foreach(check IN LISTS conformance_checks)
      cmake_path(GET check PARENT_PATH case)
      add_test(NAME conformance/${mode}/${case}
               COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance/run --ld ${linker} --lto ${kind}
                       --link-flags "${link_flags_${partitioner}}" ${case})
      set_tests_properties(conformance/${mode}/${case} PROPERTIES SKIP_REGULAR_EXPRESSION "^SKIP ")
    endforeach()
  endforeach()
endforeach()

add_test(NAME differential COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/differential/run --ld ${linker} --quick)
add_test(NAME relink COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/differential/relink --ld ${linker} --quick)

add_subdirectory(install)

add_test(NAME nests COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/differential/nests --ld ${linker} --quick)

add_test(NAME report COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/report/run --ld ${linker})

add_test(NAME slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/slurm/run)
set_tests_properties(slurm PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300 ENVIRONMENT
                     "SLTO_BUILD_DIR=${PROJECT_BINARY_DIR};SLTO_LLVM_BIN=${LLVM_TOOLS_BINARY_DIR}")
