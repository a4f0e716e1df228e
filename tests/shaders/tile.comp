#version 460
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 1, shading_rate_yQCOM = 1, shading_rate_zQCOM = 1) in;
layout(binding = 0, tile_attachmentQCOM, rgba8) uniform image2D color;
layout(binding = 1, tile_attachmentQCOM, r32ui) uniform uimage2D counts;

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    imageStore(color, at, imageLoad(color, at) * 0.5);
    imageAtomicAdd(counts, at, 1);
}
