#!/usr/bin/env bash
# Compiles and links everything for 64-bit Windows with MinGW, into build/windows. Needs a configured build/.
# The headers are this machine's. Each library is stood in for by an import library that lists its functions.
set -euo pipefail
cd "$(dirname "$0")/.."

native() {
    sed -n "s/^$1:[A-Z]*=//p" build/CMakeCache.txt
}

out=$PWD/build/windows
mkdir -p "$out/include"
options=()

import_library() { # CMake variable, name of the DLL, pattern of its functions
    { echo EXPORTS && nm -D --defined-only -j "$(native "$1")" | grep -oE "^$3[A-Za-z0-9_]*"; } >"$out/$2.def"
    x86_64-w64-mingw32-dlltool -d "$out/$2.def" -D "$2.dll" -l "$out/$2.lib"
    options+=("-D$1=$out/$2.lib")
}

# Linked one by one, because their folder may also hold this machine's C library.
use_headers() { # CMake variable, then files or folders in it
    local variable=$1 folder header
    folder=$(native "$variable")
    shift
    for header; do
        [ -e "$folder/$header" ] && ln -sfn "$folder/$header" "$out/include/$header"
    done
    options+=("-D$variable=$out/include")
}

import_library JANSSON_LIBRARY jansson json
import_library SPIRV_TOOLS_CORE SPIRV-Tools spv
import_library SPIRV_TOOLS_OPTIMIZER SPIRV-Tools-opt spv
use_headers JANSSON_DIR jansson.h jansson_config.h
use_headers SPIRV_TOOLS_DIR spirv-tools
use_headers SPIRV_HEADERS_DIR spirv
use_headers VULKAN_HEADERS_DIR vulkan vk_video
use_headers XXHASH_DIR xxhash.h

cmake -B "$out" -G Ninja --log-level=WARNING -Wno-unused-cli --toolchain cmake/mingw.cmake -DVKSAN_TESTS=OFF -DVKSAN_WERROR=ON \
    -DCMAKE_BUILD_TYPE=MinSizeRel "${options[@]}"
cmake --build "$out"
