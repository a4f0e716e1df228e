file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(workload ${sources})
target_link_libraries(workload PRIVATE vksan_harness Threads::Threads)
set_target_properties(workload PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
