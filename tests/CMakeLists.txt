# A new test file needs no line here; docs/testing.md describes each kind.
find_path(CMOCKA_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_library(JANSSON_LIBRARY jansson REQUIRED)
find_library(SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools-shared SPIRV-Tools REQUIRED)
if(SPIRV_TOOLS_LIBRARY MATCHES "\\.a$")
  list(APPEND SPIRV_TOOLS_LIBRARY stdc++)
endif()
find_program(SPIRV_VAL spirv-val REQUIRED)
find_package(Python3 REQUIRED)

# What every test may use.
add_library(vksan_testing INTERFACE)
target_include_directories(vksan_testing SYSTEM INTERFACE ${CMOCKA_DIR})
target_link_libraries(vksan_testing INTERFACE ${CMOCKA_LIBRARY} ${JANSSON_LIBRARY} ${SPIRV_TOOLS_LIBRARY}
                      Threads::Threads m)
target_compile_definitions(vksan_testing INTERFACE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
  GLSLANG="${GLSLANG}" SPIRV_AS="${SPIRV_AS}" SPIRV_OPT="${SPIRV_OPT}" SPIRV_VAL="${SPIRV_VAL}")
foreach(room report instrument spirv base)
  target_link_libraries(vksan_testing INTERFACE $<TARGET_NAME_IF_EXISTS:vksan_${room}>)
endforeach()

# A leftover vkconfig file in the user's data folder must not reach a test.
set(environment XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-settings VKSAN_BUILD_DIR=${PROJECT_BINARY_DIR})

set(seconds 300)
if(VKSAN_SANITIZE)
  set(seconds 1200)
endif()

function(vksan_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds} SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}"
                       ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endfunction()

# Each C file in `folder` is a test program. Files in its support/ are linked into all of them.
function(vksan_test_programs folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/*.c)
  file(GLOB support CONFIGURE_DEPENDS ${folder}/support/*.c)
  set(libraries ${ARGN} vksan_testing)
  if(support)
    add_library(${folder}_support STATIC ${support})
    target_link_libraries(${folder}_support PUBLIC ${libraries})
    set(libraries ${folder}_support)
  endif()
  foreach(program ${programs})
    get_filename_component(name ${program} NAME_WE)
    add_executable(${folder}_${name} ${program})
    target_link_libraries(${folder}_${name} PRIVATE ${libraries})
    set_target_properties(${folder}_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    vksan_test(${folder}/${name} ${folder}_${name})
  endforeach()
endfunction()

vksan_test_programs(unit)
target_link_libraries(unit_spirv_api PRIVATE vksan::spirv)
vksan_test_programs(driver vksan_rig)

file(GLOB runner CONFIGURE_DEPENDS runner/*.c)
list(FILTER runner EXCLUDE REGEX "/main\\.c$")
add_library(case_player STATIC ${runner})
target_link_libraries(case_player PUBLIC driver_support)
add_executable(run_cases runner/main.c)
target_link_libraries(run_cases PRIVATE case_player)
set_target_properties(run_cases PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cases/*.case)
foreach(case ${cases})
  string(REGEX REPLACE "\\.case$" "" name ${case})
  vksan_test(${name} run_cases ${CMAKE_CURRENT_SOURCE_DIR}/${case})
endforeach()

add_executable(sample_app cli/sample_app.c)
target_link_libraries(sample_app PRIVATE vksan_harness)
set_target_properties(sample_app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  vksan_test(cli/${name} ${Python3_EXECUTABLE} -B ${script})
endforeach()

add_subdirectory(rigged)
add_subdirectory(faults)
add_subdirectory(differential)
add_subdirectory(fuzz)

# These expect the very output of the pinned compiler, optimiser and validation layer.
if(HAS_OLD_SHADER_TOOLS)
  set_tests_properties(cli/test_case_runner cli/test_instrument cli/test_report cli/test_spirv_tools
                       PROPERTIES DISABLED ON)
endif()
