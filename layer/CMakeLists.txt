# Hooks register themselves, so the files are linked directly and not through a static library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(VkLayer_vksan MODULE ${sources})
target_link_libraries(VkLayer_vksan PRIVATE vksan_report)
target_compile_definitions(VkLayer_vksan PRIVATE VK_NO_PROTOTYPES VK_ENABLE_BETA_EXTENSIONS)
set_target_properties(VkLayer_vksan PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT WIN32)
  target_link_options(VkLayer_vksan PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
