find_path(JANSSON_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(vksan_cli STATIC ${sources})
target_include_directories(vksan_cli SYSTEM PUBLIC ${JANSSON_DIR})
target_compile_definitions(vksan_cli PRIVATE MANIFEST_FOLDER="${VKSAN_MANIFEST_FOLDER}" LAYER_LIBRARY="${VKSAN_LAYER_LIBRARY}"
  KHRONOS_LIBRARY="lib/${CMAKE_SHARED_MODULE_PREFIX}vksan_khronos${CMAKE_SHARED_MODULE_SUFFIX}")
target_link_libraries(vksan_cli PUBLIC vksan_report ${JANSSON_LIBRARY})

add_executable(vksan main.c)
target_link_libraries(vksan PRIVATE vksan_cli)
set_target_properties(vksan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_subdirectory(khronos)
