file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(run_faults ${sources})
target_link_libraries(run_faults PRIVATE case_player)
set_target_properties(run_faults PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(workloads ${PROJECT_SOURCE_DIR}/tests/cases/faults/workloads.case)
vksan_test(faults/injected run_faults --every 61 ${workloads})
vksan_test(faults/discrete_gpu run_faults --kind discrete ${workloads})
# Lavapipe reaches most buffers by address, so the guards that GPUs get need a run of their own.
foreach(folder buffers descriptors)
  file(GLOB cases CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/cases/${folder}/*.case)
  vksan_test(faults/discrete_gpu_${folder} run_faults --kind discrete ${cases})
endforeach()
