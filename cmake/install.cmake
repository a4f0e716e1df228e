# Installation and packages. Nothing in the prefix names the prefix, so it can be moved.
include(CMakePackageConfigHelpers)

# Libraries that do not come from the system, such as a conda environment's, are installed beside the programs.
set(private_libraries lib/vksan)
set(bundle_dependencies RUNTIME_DEPENDENCY_SET bundled)
if(CMAKE_CROSSCOMPILING)
  set(bundle_dependencies)
endif()

# CMake would pad the build tree's search path with empty entries, which make the loader try the working directory.
# So the path is linked in as it is, and replaced in the installed copy.
function(vksan_install_with_dependencies target folder)
  install(TARGETS ${target} ${bundle_dependencies} RUNTIME DESTINATION ${folder} LIBRARY DESTINATION ${folder})
  if(bundle_dependencies)
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
                          INSTALL_RPATH $ORIGIN/../${private_libraries})
    install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}/$<TARGET_FILE_NAME:${target}>\"
                       NEW_RPATH [[$ORIGIN/../${private_libraries}]])")
  endif()
endfunction()

vksan_install_with_dependencies(vksan bin)
if(TARGET vksan_khronos)
  vksan_install_with_dependencies(vksan_khronos lib)
endif()
if(bundle_dependencies)
  install(${bundle_dependencies} PRE_EXCLUDE_REGEXES "^lib(a|t|ub)san" POST_EXCLUDE_REGEXES "^(/usr)?/lib"
          LIBRARY DESTINATION ${private_libraries})
endif()
install(TARGETS VkLayer_vksan LIBRARY DESTINATION lib)
install(FILES ${PROJECT_BINARY_DIR}/${VKSAN_MANIFEST_FOLDER}/VkLayer_vksan.json DESTINATION ${VKSAN_MANIFEST_FOLDER})

set_target_properties(vksan_spirv_api PROPERTIES EXPORT_NAME spirv)
install(TARGETS vksan_spirv_api EXPORT vksan LIBRARY DESTINATION lib ARCHIVE DESTINATION lib RUNTIME DESTINATION bin
        INCLUDES DESTINATION include)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/vksan DESTINATION include)
install(EXPORT vksan NAMESPACE vksan:: FILE vksan-targets.cmake DESTINATION lib/cmake/vksan)
write_basic_package_version_file(vksan-config-version.cmake COMPATIBILITY SameMinorVersion)
configure_file(cmake/vksan.pc.in vksan.pc @ONLY)
install(FILES cmake/vksan-config.cmake ${PROJECT_BINARY_DIR}/vksan-config-version.cmake DESTINATION lib/cmake/vksan)
install(FILES ${PROJECT_BINARY_DIR}/vksan.pc DESTINATION lib/pkgconfig)

install(FILES json/report.schema.json DESTINATION share/vksan)
install(FILES LICENSE DESTINATION share/doc/vksan)
install(DIRECTORY docs/ DESTINATION share/doc/vksan)
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT vksan.1 COMMAND vksan --man > vksan.1 DEPENDS vksan)
  add_custom_target(vksan_manual ALL DEPENDS vksan.1)
  install(FILES ${PROJECT_BINARY_DIR}/vksan.1 DESTINATION share/man/man1)
endif()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Vulkan layer that finds memory errors and undefined behaviour in shaders")
set(CPACK_PACKAGE_DESCRIPTION "Checks shaders as they run, stops each bad access, and names its source line.")
set(CPACK_PACKAGE_CONTACT "The vksan project" CACHE STRING "Maintainer field of the Debian package")
set(CPACK_PACKAGE_FILE_NAME vksan-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvulkan1, mesa-vulkan-drivers | vulkan-icd")
if(DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
