#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
layout(push_constant) uniform Push { uint rows, columns; };

void main() {
    tensorLayoutNV<2> whole = setTensorLayoutBlockSizeNV(createTensorLayoutNV(2), 1, 1);
    whole = setTensorLayoutDimensionNV(whole, rows, columns);
    if (rows > 64)
        whole = setTensorLayoutStrideNV(whole, 2 * columns, 1);
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> tile;
    coopMatLoadTensorNV(tile, data, 0, sliceTensorLayoutNV(whole, 0, 16, 0, 16));
    coopMatStoreTensorNV(tile, data, 0, sliceTensorLayoutNV(whole, 16, 16, 0, 16), createTensorViewNV(2, false, 1, 0));
}
