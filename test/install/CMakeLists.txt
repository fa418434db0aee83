# A sanitized build is not one to ship, and the clone would only repeat the plain build's test.
if(SLTO_SANITIZE)
  return()
endif()

foreach(name IN ITEMS clone package help cmake-helper browser-flags)
  add_test(NAME install/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name})
endforeach()
foreach(name IN ITEMS cmake meson autotools cargo)
  add_test(NAME install/recipe-${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/recipe ${name})
endforeach()

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES SKIP_RETURN_CODE 77
                     ENVIRONMENT SLTO_BUILD_DIR=${PROJECT_BINARY_DIR})
# The longest test starts first.
set_tests_properties(install/clone PROPERTIES COST 1000 TIMEOUT 2400)
