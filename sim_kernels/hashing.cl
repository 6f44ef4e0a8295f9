// Hashes that are sums, and so blind to the order of what they cover.

// Adds each lane's counts to the sums. `totals` is the work-group's scratch.
INLINE void add_up(global uint *sums, const uint *own, uint count, local uint *totals) {
    uint lane = get_local_id(0);
    for (uint i = lane; i < count; i += GROUP_SIZE) totals[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < count; i++)
        if (own[i]) atomic_add(totals + i, own[i]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = lane; i < count; i += GROUP_SIZE) atomic_add(sums + i, totals[i]);
}

INLINE ulong absorb_pair(ulong hash, uint2 words) {
    hash = (hash ^ upsample(words.y, words.x)) * 0x9e3779b97f4a7c15ul;
    return hash ^ hash >> 29;
}

INLINE ulong absorb(ulong hash, uint4 words) {
    return absorb_pair(absorb_pair(hash, words.xy), words.zw);
}

INLINE void add_hash(uint *sums, uint part, ulong hash) {
    hash = absorb_pair(hash, (uint2)(part));
    sums[2 * part] += (uint)hash;
    sums[2 * part + 1] += (uint)(hash >> 32);
}

// Gives two words for each part of the state: in the report if `is_in_tick`, and otherwise in the
// tallies. Every lane must call it.
INLINE void hand_in_hashes(const World *w, bool is_in_tick, const uint *sums, local uint *totals) {
    add_up(is_in_tick ? w->report->hashes[w->tick % TG_STEP_TICKS] : w->tallies, sums,
           2 * TG_HASH_PARTS, totals);
}
