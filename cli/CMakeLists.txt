find_path(JANSSON_DIR jansson.h REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(vksan ${sources})
target_include_directories(vksan SYSTEM PRIVATE ${JANSSON_DIR})
target_compile_definitions(vksan PRIVATE MANIFEST_FOLDER="${VKSAN_MANIFEST_FOLDER}" LAYER_LIBRARY="${VKSAN_LAYER_LIBRARY}")
target_link_libraries(vksan PRIVATE vksan_report ${JANSSON_LIBRARY})
set_target_properties(vksan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
