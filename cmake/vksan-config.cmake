# find_package(vksan) gives:
#   vksan::spirv     the SPIR-V library, <vksan/spirv.h>
#   vksan_PROGRAM    the command, as in add_test(NAME blur COMMAND ${vksan_PROGRAM} run -- $<TARGET_FILE:blur_test>)
#   vksan_LAYER_DIR  the folder of the layer's manifest, for VK_ADD_LAYER_PATH
include(${CMAKE_CURRENT_LIST_DIR}/vksan-targets.cmake)
get_filename_component(vksan_PROGRAM ${CMAKE_CURRENT_LIST_DIR}/../../../bin/vksan${CMAKE_EXECUTABLE_SUFFIX} ABSOLUTE)
get_filename_component(vksan_LAYER_DIR ${CMAKE_CURRENT_LIST_DIR}/../../../share/vulkan/explicit_layer.d ABSOLUTE)
