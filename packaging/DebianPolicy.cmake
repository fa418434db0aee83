# Run by `cpack` on the staged files: adds what Debian's policy asks of a package, but not of an
# install into a folder.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip --best --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -E cat NOTICE LICENSE WORKING_DIRECTORY ${share}/doc/slto
                OUTPUT_FILE ${share}/doc/slto/copyright COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${share}/doc/slto/copyright PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
