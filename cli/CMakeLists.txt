find_path(JANSSON_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(vksan ${sources})
target_include_directories(vksan SYSTEM PRIVATE ${JANSSON_DIR})
target_compile_definitions(vksan PRIVATE MANIFEST_FOLDER="${VKSAN_MANIFEST_FOLDER}" LAYER_LIBRARY="${VKSAN_LAYER_LIBRARY}")
target_link_libraries(vksan PRIVATE vksan_report ${JANSSON_LIBRARY})
set_target_properties(vksan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

target_compile_definitions(vksan PRIVATE
  KHRONOS_LIBRARY="lib/${CMAKE_SHARED_MODULE_PREFIX}vksan_khronos${CMAKE_SHARED_MODULE_SUFFIX}")
add_subdirectory(khronos)
