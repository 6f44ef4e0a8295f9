// The flock urge: the zones of Couzin and others, "Collective memory and spatial sorting in animal
// groups" (2002), over all in range or over the nearest few, as Ballerini and others (2008) found.

typedef struct {
    int3 push, headings, pull; // sums of unit vectors
    int pushers, aligners, pullers;
} Company;

typedef struct {
    float3 urge;
    bool sampled;
} Fellowship;

INLINE void rank_mate(const World *w, Watcher *watcher, Search *search, uint entry,
                      float *nearest) {
    Glimpse seen;
    if (!glimpse(w, watcher, entry, &seen) || seen.squared >= nearest[TG_MAX_NEAREST - 1]) return;
#pragma unroll
    for (int i = 0; i < TG_MAX_NEAREST; i++) {
        float farther = max(nearest[i], seen.squared);
        nearest[i] = min(nearest[i], seen.squared);
        seen.squared = farther;
    }
    narrow_search(nearest[TG_MAX_NEAREST - 1], watcher, search);
}

// The squared distance of the last of the nearest few. Ties with that one count as well, so that
// the order of meeting cannot matter.
INLINE float reach_of_nearest(const World *w, Watcher watcher, Search search, uint count) {
    float nearest[TG_MAX_NEAREST];
    nearest[TG_MAX_NEAREST - 1] = MAXFLOAT;
    int range = search.reach;
    for (int share = FIRST_LOOK_SHARE; share && nearest[TG_MAX_NEAREST - 1] == MAXFLOAT;
         share /= FIRST_LOOK_SHARE) {
#pragma unroll
        for (int i = 0; i < TG_MAX_NEAREST; i++)
            nearest[i] = i + count < TG_MAX_NEAREST ? -1.0f : MAXFLOAT;
        look_as_far_as(range / share, &watcher, &search);
        FOR_EACH_IN_REACH(w, &search, entry, rank_mate(w, &watcher, &search, entry, nearest));
    }
    return nearest[TG_MAX_NEAREST - 1];
}

INLINE void meet_mate(const World *w, const Watcher *watcher, global const tg_term *term,
                      float3 forward, uint entry, Company *company) {
    Glimpse seen;
    if (!glimpse(w, watcher, entry, &seen)) return;
    float3 towards = seen.offset * inverse_root(seen.squared);
    if (seen.squared < term->spacing_squared) {
        company->push -= convert_int3(towards * WHOLE);
        company->pushers++;
        return;
    }
    if (dot3(towards, forward) < term->cosine) return;
    bool is_inner = seen.squared < term->within_squared;
    if (is_inner || term->within_squared == 0.0f) {
        company->headings +=
            as_int3((uint3)(seen.look, seen.look >> 8, seen.look >> 16) & 0xff) - 128;
        company->aligners++;
    }
    if (is_inner) return;
    company->pull += convert_int3(towards * WHOLE);
    company->pullers++;
}

INLINE float3 mean_of(int3 sum, int count, float unit) {
    return convert_float3(sum) * (unit * reciprocal((float)max(count, 1)));
}

SELDOM Fellowship keep_company(const World *w, global const tg_term *term, uint sorted,
                               int3 position, float3 forward) {
    Watcher watcher;
    Search search = begin_watching(w, term, sorted, position, &watcher);
    if (term->count) {
        narrow_search(reach_of_nearest(w, watcher, search, term->count), &watcher, &search);
        search = begin_search_at(search.grid, search.at, search.reach);
    }
    Mesh mesh = mesh_of(&watcher);
    Company company = {0};
    FOR_EACH_CAUGHT(w, &search, &mesh, entry,
                    meet_mate(w, &watcher, term, forward, entry, &company));
    return (Fellowship){
        mean_of(company.push, company.pushers, term->separation * (1.0f / WHOLE)) +
            mean_of(company.headings, company.aligners, term->alignment * (1.0f / 128)) +
            mean_of(company.pull, company.pullers, term->cohesion * (1.0f / WHOLE)),
        search.sampled};
}

INLINE void urge_flock_agents(TERM) {
    OPEN_TERM(term);
    Fellowship felt = keep_company(me->w, term, me->sorted, me->position, me->forward);
    me->urge += on_own_plane(me, felt.urge) * term->weight;
    me->crowded |= felt.sampled;
}
