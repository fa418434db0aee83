# The Debian package that `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The slto project" CACHE STRING "The Debian package's Maintainer")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "slto optimizes the bitcode of clang's -flto and -flto=thin as a whole program,
in parallel jobs. A build adopts it by naming ld.slto as its linker.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# slto-link runs clang's driver. dpkg-shlibdeps may miss libLLVM, which it can find through a
# symbolic link in LLVM's development package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${LLVM_VERSION_MAJOR}, libllvm${LLVM_VERSION_MAJOR}")
# Builds make archives of bitcode with llvm-ar.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS llvm-${LLVM_VERSION_MAJOR})
# `slto tune` runs valgrind.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "valgrind, bash-completion")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
include(CPack)
