# What `cmake --install` installs. Each part finds the others by a relative path, so that the
# install can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(staged ${PROJECT_BINARY_DIR}/packaging)

# An LLVM outside the loader's own folders must still be found. If the build's run path differed,
# CMake would pad it with an empty entry, which loads libraries from the current folder.
set_target_properties(ld.slto slto-link PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
                                                   BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ld.slto slto-link)

# The linker's other names, as in the build folder.
configure_file(${packaging}/HardLink.cmake.in ${staged}/HardLink.cmake @ONLY)
install(SCRIPT ${staged}/HardLink.cmake)
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/ TYPE BIN
        FILES_MATCHING PATTERN slto-distribute-*)
file(RELATIVE_PATH linker_from_libexec ${CMAKE_INSTALL_FULL_LIBEXECDIR}/slto
     ${CMAKE_INSTALL_FULL_BINDIR}/ld.slto)
file(CREATE_LINK ${linker_from_libexec} ${staged}/ld.lld SYMBOLIC)
install(FILES ${staged}/ld.lld DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/slto)

add_custom_command(
  OUTPUT ${staged}/help/man1/slto.1
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged}/help
  COMMAND Python3::Interpreter -B ${packaging}/from_help.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
          ${PROJECT_VERSION} ${staged}/help
  DEPENDS ld.slto slto-link ${packaging}/from_help.py ${packaging}/help_text.py
          ${packaging}/man_page.py ${packaging}/completion.bash.in
  COMMENT "Making man pages and bash completion from --help"
  VERBATIM)
add_custom_target(slto-help ALL DEPENDS ${staged}/help/man1/slto.1)
install(DIRECTORY ${staged}/help/man1 TYPE MAN)
install(DIRECTORY ${staged}/help/completions DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion)

set(config_dir ${CMAKE_INSTALL_DATADIR}/cmake/slto)
configure_package_config_file(${packaging}/sltoConfig.cmake.in ${staged}/sltoConfig.cmake
                              INSTALL_DESTINATION ${config_dir} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(${staged}/sltoConfigVersion.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)
install(FILES ${staged}/sltoConfig.cmake ${staged}/sltoConfigVersion.cmake
        DESTINATION ${config_dir})

install(FILES CHANGELOG.md LICENSE NOTICE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

include(${packaging}/Debian.cmake)
