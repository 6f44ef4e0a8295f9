// Zeroes a buffer, which is faster here than with glClearBufferData.
layout(local_size_x = 256) in;
layout(std430, binding = 4) writeonly buffer row_block { uvec4 rows[]; };

void main() {
    uint threads = gl_NumWorkGroups.x * gl_WorkGroupSize.x;
    for (uint i = gl_GlobalInvocationID.x; i < uint(rows.length()); i += threads) rows[i] = uvec4(0u);
}
