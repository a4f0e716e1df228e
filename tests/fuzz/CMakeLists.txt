# Each C file here is a libFuzzer target. An ordinary build only compiles them; see ./dev fuzz.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(fuzz_support STATIC ${support})
target_link_libraries(fuzz_support PUBLIC vksan_rig vksan_testing)

file(GLOB targets CONFIGURE_DEPENDS *.c)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  if(VKSAN_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support vksan_cli)
  list(APPEND fuzzers fuzz_${name})
endforeach()
target_compile_definitions(fuzz_log PRIVATE VK_ENABLE_BETA_EXTENSIONS) # as the layer, whose structs it reads
add_custom_target(fuzzers DEPENDS ${fuzzers})
