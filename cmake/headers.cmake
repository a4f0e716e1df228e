# Finds the Vulkan and SPIR-V headers, and fetches them where the system's are missing or too old.
include(FetchContent)

# Sets `variable` to an include folder whose `header` mentions `new_name`.
function(vksan_find_headers variable header new_name repository tag)
  find_path(${variable} ${header})
  if(${variable})
    file(STRINGS ${${variable}}/${header} recent REGEX ${new_name} LIMIT_COUNT 1)
  endif()
  if(NOT recent)
    # SOURCE_SUBDIR names a folder with no CMakeLists.txt, so nothing is built or installed.
    FetchContent_Declare(${repository} GIT_REPOSITORY https://github.com/KhronosGroup/${repository}.git GIT_TAG ${tag}
                         GIT_SHALLOW ON SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${repository})
    FetchContent_GetProperties(${repository} SOURCE_DIR folder)
    set(${variable} ${folder}/include PARENT_SCOPE)
  endif()
endfunction()

vksan_find_headers(VULKAN_HEADERS_DIR vulkan/vulkan_core.h VK_EXT_descriptor_heap Vulkan-Headers vulkan-sdk-1.4.341.0)
vksan_find_headers(SPIRV_HEADERS_DIR spirv/unified1/spirv.h DescriptorHeapEXT SPIRV-Headers vulkan-sdk-1.4.350.0)
