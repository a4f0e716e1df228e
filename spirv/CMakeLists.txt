vksan_room(spirv vksan_base)
target_sources(vksan_spirv PRIVATE ${PROJECT_SOURCE_DIR}/generated/spirv_grammar.c)

# The public library is api/ on top of the room. Only it exports those functions.
get_target_property(sources vksan_spirv SOURCES)
set(api ${sources})
list(FILTER sources EXCLUDE REGEX "/spirv/api/[^/]*$")
list(FILTER api INCLUDE REGEX "/spirv/api/[^/]*$")
set_target_properties(vksan_spirv PROPERTIES SOURCES "${sources}")
add_library(vksan_spirv_api SHARED ${api})
target_link_libraries(vksan_spirv_api PRIVATE vksan_spirv)
target_compile_definitions(vksan_spirv_api PRIVATE VKSAN_BUILDING_API)
target_include_directories(vksan_spirv_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(vksan_spirv_api PROPERTIES OUTPUT_NAME vksan_spirv VERSION ${PROJECT_VERSION} SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_library(vksan::spirv ALIAS vksan_spirv_api)
