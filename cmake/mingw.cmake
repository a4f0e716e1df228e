# Toolchain for 64-bit Windows. CMAKE_PREFIX_PATH must name Windows builds of the dependencies; see docs/installing.md.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT -static-libgcc)
endforeach()
