# The Vulkan boilerplate that the tests, the examples and the benchmark share.
find_library(VULKAN_LOADER vulkan REQUIRED)
find_program(GLSLANG NAMES glslang glslangValidator REQUIRED)
find_program(SPIRV_AS spirv-as REQUIRED)
find_program(SPIRV_OPT spirv-opt REQUIRED)
find_file(LAVAPIPE_MANIFEST NAMES lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json lvp_icd.json
          PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/vulkan/icd.d REQUIRED)
find_path(VALIDATION_LAYER_DIR VkLayer_khronos_validation.json
          PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} PATH_SUFFIXES share/vulkan/explicit_layer.d REQUIRED)

# A distribution's compiler may not know a test's extensions.
execute_process(COMMAND ${GLSLANG} --version OUTPUT_VARIABLE version)
string(REGEX MATCH "Glslang Version: [0-9]+:([0-9]+)" version "${version}")
string(COMPARE LESS "${CMAKE_MATCH_1}" 16 has_old_tools)
set(HAS_OLD_SHADER_TOOLS ${has_old_tools} PARENT_SCOPE)

vksan_room(harness vksan_base ${VULKAN_LOADER} ${CMAKE_DL_LIBS} m)
target_compile_definitions(vksan_harness PUBLIC
  _XOPEN_SOURCE=700 SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
  GLSLANG="${GLSLANG}" SPIRV_AS="${SPIRV_AS}" SPIRV_OPT="${SPIRV_OPT}"
  LAVAPIPE_MANIFEST="${LAVAPIPE_MANIFEST}" VALIDATION_LAYER_DIR="${VALIDATION_LAYER_DIR}"
  HAS_OLD_SHADER_TOOLS=${has_old_tools})
