# A project of its own, too:  cmake -S examples/spirv -B out -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 4.4)
project(vksan_spirv_examples C)
if(NOT TARGET vksan::spirv)
  find_package(vksan REQUIRED)
endif()
find_path(SPIRV_HEADERS_DIR spirv/unified1/spirv.h REQUIRED)

foreach(name double_negation strip_precision)
  add_executable(${name} ${name}.c)
  target_include_directories(${name} SYSTEM PRIVATE ${SPIRV_HEADERS_DIR})
  target_link_libraries(${name} PRIVATE vksan::spirv)
endforeach()
