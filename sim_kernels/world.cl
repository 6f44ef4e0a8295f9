// What every kernel is given, and how agents are loaded and stored.

#define AS_PARAMETER(type, name) global type *restrict name,
#define AS_MEMBER(type, name) global type *name;
#define AS_ARGUMENT(type, name) name,

#if HAS_BEHAVIOUR || HAS_TREES
#define AS_FURTHER_PARAMETER AS_PARAMETER
#define AS_FURTHER_ARGUMENT AS_ARGUMENT
#else
#define AS_FURTHER_PARAMETER(type, name)
#define AS_FURTHER_ARGUMENT(type, name) 0,
#endif

typedef struct {
    TG_BUFFERS(AS_MEMBER, AS_MEMBER)
    uint tick;
} World;

#define WORLD_PARAMETERS TG_BUFFERS(AS_PARAMETER, AS_FURTHER_PARAMETER) uint tick, uint extra
#define OPEN_WORLD(name) const World name[1] = {{TG_BUFFERS(AS_ARGUMENT, AS_FURTHER_ARGUMENT) tick}}

#define GROUP_SIZE ((uint)get_local_size(0))

typedef struct {
    tg_vertex body;
    tg_mind mind;
    tg_walker walker; // zeroed unless it walks
} Agent;

INLINE global const tg_species *species_of(const World *w, const tg_vertex *body) {
    return w->rules->species + (MANY_SPECIES ? body->species : 0);
}

INLINE global const tg_pair *pair_of(const World *w, const tg_vertex *observer, uint seen) {
    return w->pairs + (MANY_SPECIES ? observer->species * w->rules->species_count + seen : 0);
}

INLINE bool walks(global const tg_species *species) {
    return HAS_WALKERS && (!HAS_FLOCKS || species->walks);
}

// Records move four words at a time. Field by field, a GPU takes several times as many accesses.
// A vertex is two such quads: its place, which is the position and id, and its pose.
INLINE uint4 load_place(const World *w, uint slot) {
    return ((global const uint4 *)(w->vertices + slot))[0];
}

INLINE uint4 load_pose(const World *w, uint slot) {
    return ((global const uint4 *)(w->vertices + slot))[1];
}

INLINE uint4 load_quad(global const void *record) {
    return *(global const uint4 *)record;
}

INLINE tg_short3 unpack_shorts(uint2 words) {
    return (tg_short3){(short)words.x, (short)(words.x >> 16), (short)words.y};
}

INLINE uint2 pack_shorts(tg_short3 v, ushort fourth) {
    return (uint2)((ushort)v.x | (uint)v.y << 16, (ushort)v.z | (uint)fourth << 16);
}

INLINE tg_vertex unpack_body(uint4 place, uint4 pose) {
    return (tg_vertex){{place.x, place.y, place.z},
                       place.w,
                       unpack_shorts(pose.xy),
                       (ushort)(pose.y >> 16),
                       pose.z,
                       (uchar)pose.w,
                       (uchar)(pose.w >> 8),
                       (uchar)(pose.w >> 16),
                       (char)(pose.w >> 24)};
}

INLINE tg_mind unpack_mind(uint4 words) {
    return (tg_mind){unpack_shorts(words.xy), (ushort)(words.y >> 16), (ushort)words.z,
                     (ushort)(words.z >> 16), words.w};
}

INLINE uint4 pack_mind(const tg_mind *mind) {
    return (uint4)(pack_shorts(mind->velocity, mind->group), mind->goal | (uint)mind->threat << 16,
                   mind->tag);
}

INLINE tg_walker unpack_walker(uint4 words) {
    return (tg_walker){(short)words.x,         (short)(words.x >> 16), (short)words.y,
                       (short)(words.y >> 16), (ushort)words.z,        (ushort)(words.z >> 16),
                       (ushort)words.w,        (uchar)(words.w >> 16), (uchar)(words.w >> 24)};
}

INLINE uint4 pack_walker(const tg_walker *walker) {
    return (uint4)((ushort)walker->course_x | (uint)walker->course_z << 16,
                   (ushort)walker->kick_x | (uint)walker->kick_z << 16,
                   walker->link | (uint)walker->stretch << 16,
                   walker->timer | (uint)walker->flags << 16 | (uint)walker->route_serial << 24);
}

INLINE tg_vertex load_body(const World *w, uint slot) {
    return unpack_body(load_place(w, slot), load_pose(w, slot));
}

INLINE Agent load_agent(const World *w, uint slot) {
    Agent agent = {load_body(w, slot), unpack_mind(load_quad(w->minds + slot))};
    if (walks(species_of(w, &agent.body)))
        agent.walker = unpack_walker(load_quad(w->walkers + slot));
    return agent;
}

INLINE void store_agent(const World *w, uint slot, const Agent *agent) {
    const tg_vertex *body = &agent->body;
    uint bytes = body->species | body->state << 8 | body->clip << 16 | (uint)body->bank << 24;
    global uint4 *quads = (global uint4 *)(w->vertices + slot);
    quads[0] = (uint4)(as_uint3(INT3(body->position)), body->id);
    quads[1] = (uint4)(pack_shorts(body->step, body->phase), body->heading, bytes);
    *(global uint4 *)(w->minds + slot) = pack_mind(&agent->mind);
    if (walks(species_of(w, body)))
        *(global uint4 *)(w->walkers + slot) = pack_walker(&agent->walker);
}

INLINE bool holds_agent(const World *w, uint slot) {
    return slot < w->report->slots && w->vertices[slot].state != TG_STATE_GONE;
}

INLINE global const tg_order *goal_of(const World *w, const tg_mind *mind) {
    return w->orders + (mind->goal & ~TG_ARRIVED);
}

// The slot of the flight that it obeys, or 0.
INLINE uint flight_of(const tg_mind *mind) {
    return mind->threat & ~TG_DEMOTED;
}

INLINE void set_flight(tg_mind *mind, uint order) {
    mind->threat = (ushort)((mind->threat & TG_DEMOTED) | order);
}

// A walker's flags, above its leg.
enum {
    RESTS = 8,
    KNOWS_UNREACHABLE = 16,
    KNOWS_GOALS_FULL = 32,
    SEES_PLACE = 64,
    SAW_REBUILD = 128
};

INLINE uint footprint_of(global const tg_species *species) {
    return (uint)min(species->radius * species->radius * TG_FOOTPRINT_UNITS, 0x1p24f);
}

INLINE void set_goal(Agent *agent, ushort order) {
    agent->mind.goal = order;
    agent->walker.flags &= TG_LEG_BITS;
    agent->walker.timer = agent->walker.route_serial = 0;
}

INLINE tg_int3 to_stored(int3 v) {
    return (tg_int3){v.x, v.y, v.z};
}

INLINE tg_short3 to_shorts(float3 v) {
    int3 whole = clamp(round3(v), (int3)(-SHRT_MAX), (int3)(SHRT_MAX));
    return (tg_short3){(short)whole.x, (short)whole.y, (short)whole.z};
}

INLINE uint pack_heading(float3 forward) {
    uint3 parts = as_uint3(round3(forward * 511.0f)) & (uint3)(1023);
    return parts.x | parts.y << 10 | parts.z << 20;
}

INLINE float3 unpack_heading(uint word) {
    return unit3(convert_float3(as_int3((uint3)(word << 22, word << 12, word << 2)) >> 22));
}

INLINE float3 metres_between(const World *w, int3 from, int3 to) {
    return convert_float3(to - from) * w->rules->metres_per_unit;
}

INLINE float2 way_between(const World *w, int3 from, int3 to) {
    return metres_between(w, from, to).xz;
}

// The result may lie outside the world, but never overflows.
INLINE int3 moved_by(const World *w, int3 position, float3 metres) {
    float3 units = metres * w->rules->units_per_metre;
    return position + round3(min(max(units, (float3)(-0x1p30f)), (float3)(0x1p30f - 64)));
}

enum {
    FOR_PLACE,
    FOR_CLUSTER,
    FOR_SAMPLE,
    FOR_WHIM,
    FOR_UNSTACKING,
    FOR_PACE,
    FOR_RESCUE,
    FOR_EVENT,
    FOR_FORK,
    FOR_SEARCH,
    FOR_MUSTER,
    FOR_CONTEST = 1 << 28,
    FOR_VARIABLE,
    FOR_TERM
};

// For one time and purpose, no two ids get the same bits.
INLINE uint random_bits(const World *w, uint id, uint time, uint purpose) {
    uint occasion = scramble(time + w->rules->seed[0]) + purpose * 0x9e3779b9u;
    return scramble(scramble(id ^ w->rules->seed[1]) + occasion);
}
