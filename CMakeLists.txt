cmake_minimum_required(VERSION 3.22)
project(vksan VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(VKSAN_TESTS "Build the tests, the examples and the benchmark" ON)
option(VKSAN_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${VKSAN_WERROR}>:-Werror>)
add_compile_definitions(VKSAN_VERSION="${PROJECT_VERSION}")

include(cmake/headers.cmake)
find_path(XXHASH_DIR xxhash.h REQUIRED)
include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${SPIRV_HEADERS_DIR} ${VULKAN_HEADERS_DIR} ${XXHASH_DIR})

# The build tree and an installed prefix share this layout.
set(VKSAN_MANIFEST_FOLDER share/vulkan/explicit_layer.d)
set(VKSAN_LAYER_LIBRARY lib/${CMAKE_SHARED_MODULE_PREFIX}VkLayer_vksan${CMAKE_SHARED_MODULE_SUFFIX})

# A room is a static library of every C file in its folder, so a new file needs no line here.
function(vksan_room name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.c)
  add_library(vksan_${name} STATIC ${sources})
  target_link_libraries(vksan_${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(base)
add_subdirectory(spirv)
add_subdirectory(instrument)
add_subdirectory(report)
add_subdirectory(layer)
add_subdirectory(json)
add_subdirectory(cli)
include(cmake/install.cmake)

if(VKSAN_TESTS)
  enable_testing()
  add_subdirectory(harness)
  add_subdirectory(tests)
endif()
