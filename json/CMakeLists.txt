if(CMAKE_CROSSCOMPILING)
  # The generator has to run here, so it is built with this machine's compiler.
  find_program(HOST_COMPILER NAMES cc gcc clang NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(GLOB base_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/base/*.[ch])
  set(base_units ${base_sources})
  list(FILTER base_units INCLUDE REGEX "\\.c$")
  set(generator ${CMAKE_CURRENT_BINARY_DIR}/describe_settings)
  add_custom_command(OUTPUT ${generator} DEPENDS describe_settings.c ${base_sources} VERBATIM
    COMMAND ${HOST_COMPILER} -std=c23 -I${PROJECT_SOURCE_DIR} -isystem ${VULKAN_HEADERS_DIR} -isystem ${XXHASH_DIR} -o ${generator}
            ${CMAKE_CURRENT_SOURCE_DIR}/describe_settings.c ${base_units})
else()
  set(generator describe_settings)
  add_executable(describe_settings describe_settings.c)
  target_link_libraries(describe_settings PRIVATE vksan_base)
endif()

set(manifest ${PROJECT_BINARY_DIR}/${VKSAN_MANIFEST_FOLDER}/VkLayer_vksan.json)
add_custom_command(OUTPUT ${manifest} DEPENDS ${generator} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/${VKSAN_MANIFEST_FOLDER}
  COMMAND ${generator} manifest ${VKSAN_LAYER_LIBRARY} ${manifest})
add_custom_target(vksan_manifest ALL DEPENDS ${manifest})
