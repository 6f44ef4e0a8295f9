// Finds the sizes at which each form begins, then lays out the lists and their draws.
uniform float budget;

shared uint counts[CASTER_TALLY + 1];
shared int least_shift;

const int FROM[LEVELS + 1] = int[](SIZES, FULL_FROM, SIMPLE_FROM, COARSE_FROM);

int level_start(int level, int shift) {
    return min(FROM[level + 1] + shift, SIZES);
}

bool meshes_fit(int shift) {
    float triangles = 0.0;
    uint actors = 0u;
    for (int mesh = 0; mesh < MODELS * LEVELS; mesh++) {
        int model = mesh / LEVELS, level = mesh % LEVELS;
        uint agents = 0u;
        for (int size = level_start(level, shift); size < level_start(level - 1, shift); size++)
            agents += counts[model * SIZES + size];
        triangles += float(agents) * float(meshes[mesh].index_count / 3u);
        actors += agents;
    }
    return triangles <= budget && actors <= uint(MOST_ACTORS);
}

int impostors_start(int limit) {
    uint agents = 0u;
    for (int size = limit - 1; size >= IMPOSTOR_FROM; size--) {
        for (int model = 0; model < MODELS; model++) agents += counts[model * SIZES + size];
        if (agents > uint(MOST_IMPOSTORS)) return size + 1;
    }
    return IMPOSTOR_FROM;
}

void reserve(int tally, inout uint listed) {
    tallies[tally] = listed;
    listed += counts[tally];
}

// What is blended goes from small to large.
void lay_out_blended(int list, int least, int limit, inout uint listed) {
    uint first = listed;
    for (int size = least; size < limit; size++)
        for (int model = 0; model < MODELS; model++) reserve(model * SIZES + size, listed);
    lists[list] = point_draw(listed - first, 1u, first, 0u);
}

// Meshes go from large to small, to hide what is behind early.
void lay_out(int shift) {
    uint listed = 0u;
    for (int mesh = 0; mesh < MODELS * LEVELS; mesh++) {
        int model = mesh / LEVELS, level = mesh % LEVELS;
        uint first = listed;
        int largest = level_start(level - 1, shift) - 1;
        for (int size = largest; size >= level_start(level, shift); size--)
            reserve(model * SIZES + size, listed);
        rough_meshes[mesh].first_instance = meshes[mesh].first_instance = first;
        rough_meshes[mesh].instances = meshes[mesh].instances = listed - first;
    }
    lists[ACTORS] = point_draw(listed, 1u, 0u, 0u);

    int limit = level_start(LEVELS - 1, shift), least = impostors_start(limit);
    meshes_from = limit;
    uint actors = listed;
    lay_out_blended(IMPOSTORS, least, limit, listed);
    impostors = mesh_draw(6u * (listed - actors), 1u, 0u, 0u, 0u);
    lay_out_blended(SPECKS, 0, least, listed);
    lists[CASTERS] = point_draw(counts[CASTER_TALLY], 1u, listed, 0u);
    tallies[CASTER_TALLY] = listed;
}

void main() {
    int thread = int(gl_LocalInvocationIndex);
    for (int i = thread; i <= CASTER_TALLY; i += int(THREADS)) counts[i] = tallies[i];
    if (thread == 0) least_shift = SIZES;
    barrier();
    if (thread < SIZES && meshes_fit(thread)) atomicMin(least_shift, thread);
    barrier();
    if (thread == 0) lay_out(least_shift);
}
