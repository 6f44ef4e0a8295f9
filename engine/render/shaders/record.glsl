// Calls make_record for each agent of LIST, and stores the ROWS that it gives in the list's order.
#ifdef COMPUTE
layout(std430, binding = 2) writeonly buffer record_block {
    uvec4 records[];
};

void main() {
    for (uint i = gl_GlobalInvocationID.x; i < lists[LIST].count; i += THREADS) {
        uvec4 rows[ROWS];
        make_record(read_agent(int(chosen[lists[LIST].first + i])), rows);
        for (uint row = 0u; row < uint(ROWS); row++) records[i * uint(ROWS) + row] = rows[row];
    }
}
#else
layout(location = 0) in uint slot;
flat out uvec4 kept[ROWS];

void main() {
    uvec4 rows[ROWS];
    make_record(read_agent(int(slot)), rows);
    kept = rows;
}
#endif
