// The lists and draws that the GPU makes for itself, and a tally for each model and size.
#ifdef COMPUTE
layout(local_size_x = 256) in;

#define THREADS (gl_NumWorkGroups.x * gl_WorkGroupSize.x)

struct point_draw {
    uint count, instances, first, first_instance;
};

struct mesh_draw {
    uint index_count, instances, first_index, base_vertex, first_instance;
};

const int ACTORS = 0, IMPOSTORS = 1, SPECKS = 2, CASTERS = 3;
const int CASTER_TALLY = MODELS * SIZES;

layout(std430, binding = 0) buffer plan_block {
    point_draw lists[4];
    mesh_draw impostors;
    int meshes_from;
    mesh_draw meshes[MAX_MODELS * LEVELS];
    mesh_draw rough_meshes[MAX_MODELS * LEVELS];
    uint tallies[];
};

layout(std430, binding = 1) buffer chosen_block {
    uint chosen[];
};
#endif
