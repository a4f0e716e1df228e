function(vksan_test_layer name)
  add_library(VkLayer_${name} MODULE ${ARGN})
  configure_file(manifest.json.in ${name}.json @ONLY)
  add_dependencies(vksan_rig VkLayer_${name})
endfunction()

add_library(vksan_rig STATIC rig.c)
target_link_libraries(vksan_rig PUBLIC vksan_harness)
target_compile_definitions(vksan_rig PRIVATE RIGGED_DIR="${CMAKE_CURRENT_BINARY_DIR}")

vksan_test_layer(rigged wrappers.c $<TARGET_OBJECTS:VkLayer_vksan>)
target_link_libraries(VkLayer_rigged PRIVATE vksan_report)
target_link_options(VkLayer_rigged PRIVATE LINKER:--exclude-libs,ALL LINKER:--wrap=target_default)
target_compile_definitions(VkLayer_rigged PRIVATE VK_ENABLE_BETA_EXTENSIONS)
