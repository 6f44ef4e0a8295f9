// Draws a batch of triangles with the vertex_main and fragment_main of the files before this one.
//
// Nothing is kept of a vertex: whoever needs a triangle runs vertex_main again, and the compiler
// drops what goes unused. Edges are found without dividing by w, so no triangle has to be clipped
// (Olano and Greer, 1997).
layout(local_size_x = 128) in;

// As in raster.c.
const int SORTING = 0, TILING = 1, SHADING = 2;
const uint QUEUE_ROOM = 1u << 20, MARKS_AT = 4u + 4u * QUEUE_ROOM;
const ivec2 MARKED_SIZE = ivec2(16, 8);

// Two pairs of counts, which passes take in turn. Then the queues of tiles and of blocks, whose
// items are a triangle and a corner. Then for each patch of MARKED_SIZE, the last batch to touch it.
layout(std430, binding = 5) restrict buffer queue_block { uint queue_words[]; };

uniform int raster_step;
uniform uint raster_turn, raster_batch;
uniform bool raster_naming;  // without wide atomics, a second pass names the triangles that won
uniform int raster_left;     // of the map, among those that lie side by side
uniform float raster_spread; // 0 puts every sample in its pixel's middle
uniform float raster_front;  // the sign of a front face's area
uniform vec2 raster_push;    // as for glPolygonOffset, with the second in units of nearness

const int MOST_OWN_PIXELS = 24; // that the thread which sorts a triangle draws itself
const int TILE = 16, TILE_LANES = 8, BLOCK_TILES = 8, MOST_TILES = 48;
const uint NO_CORNER = 0xffffffffu;

#ifdef DEPTH_ONLY
const int DRAWN_SAMPLES = 1;

ivec2 drawn_size() {
    return raster_size.yy;
}

vec2 sample_offset(int which) {
    return vec2(0.0);
}
#else
const int DRAWN_SAMPLES = SAMPLES;

ivec2 drawn_size() {
    return raster_size;
}

vec2 sample_offset(int which) {
    const vec2 OFFSETS[4] = vec2[](vec2(-1, -3), vec2(3, -1), vec2(-3, 1), vec2(1, 3));
    return OFFSETS[which] * (raster_spread / 8.0);
}
#endif

struct facet {
    vec3 x, y, w, nearness; // of its corners. x and y are in pixels, and like nearness times w
    float sense;            // the sign of its area
    float push;
    ivec2 least, most; // pixels
};

// Leaves each passed value of the three corners in first_, second_ and its own name.
facet run_vertices(uint number) {
    take_triangle(number);
    raster_noise = 0.5;
    vec4 first = vec4(0.0), second = vec4(0.0);
    for (uint turn = 0u; turn < 3u; turn++) {
#define EACH(type, name) first_##name = second_##name; second_##name = name;
EACH_PASSED
#undef EACH
        first = second;
        second = gl_Position;
        gl_VertexID = int(index_words[raster_first_index + turn]);
        read_attributes();
        vertex_main();
    }
    facet t;
    vec2 halves = 0.5 * vec2(drawn_size());
    t.w = vec3(first.w, second.w, gl_Position.w);
    t.x = (vec3(first.x, second.x, gl_Position.x) + t.w) * halves.x;
    t.y = (vec3(first.y, second.y, gl_Position.y) + t.w) * halves.y;
    t.nearness = vec3(nearness_in(first), nearness_in(second), nearness_in(gl_Position));
    return t;
}

// The weights of the three corners at a point, in proportion, and how they change along x and y.
// Measuring from the point keeps them precise. Two triangles that share an edge get exactly
// opposite numbers for it, so nothing shows between them.
mat3 weights_at(facet t, vec2 point) {
    precise vec3 x = fma(t.w, -point.xxx, t.x), y = fma(t.w, -point.yyy, t.y);
    precise vec3 here = x.yzx * y.zxy - y.yzx * x.zxy;
    precise vec3 along_x = y.yzx * t.w.zxy - t.w.yzx * y.zxy;
    precise vec3 along_y = t.w.yzx * x.zxy - x.yzx * t.w.zxy;
    return mat3(along_x, along_y, here);
}

float least_of(vec3 three) {
    return min(min(three.x, three.y), three.z);
}


// The box round what lies past the near plane: its least x and y, and its greatest.
vec4 box_of(facet t) {
    vec4 box = vec4(1e30, 1e30, -1e30, -1e30);
#ifdef DEPTH_ONLY
    vec3 past = vec3(1.0);
#else
    vec3 past = t.w - t.nearness;
#endif
    for (int i = 0; i < 3; i++) {
        vec3 own = vec3(t.x[i], t.y[i], t.w[i]);
        if (past[i] >= 0.0) box = vec4(min(box.xy, own.xy / own.z), max(box.zw, own.xy / own.z));
    }
    if (least_of(past) >= 0.0) return box;
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        if ((past[i] < 0.0) == (past[next] < 0.0)) continue;
        vec3 cut = mix(vec3(t.x[i], t.y[i], t.w[i]), vec3(t.x[next], t.y[next], t.w[next]),
                       past[i] / (past[i] - past[next]));
        vec2 at = cut.xy / max(cut.z, 1e-20);
        box = vec4(min(box.xy, at - 2.0), max(box.zw, at + 2.0));
    }
    return box;
}

// Returns whether any of it may be drawn.
bool set_up(inout facet t) {
    vec2 size = vec2(drawn_size()), reach = vec2(sample_offset(1).x + 0.002);
    vec4 box = clamp(box_of(t), vec4(-2.0), size.xyxy + 2.0);
    t.least = ivec2(max(ceil(box.xy - 0.5 - reach), 0.0));
    t.most = ivec2(min(floor(box.zw - 0.5 + reach), size - 1.0));
    mat3 weights = weights_at(t, vec2(t.least) + 0.5);
    float area = dot(weights[2], t.w);
    t.sense = sign(area);
    vec2 slopes = abs(t.nearness * weights).xy / abs(area);
    t.push = raster_push.x * max(slopes.x, slopes.y) + raster_push.y;
    return all(lessThanEqual(t.least, t.most)) && abs(area) > 0.0 &&
           (!raster_culls || t.sense == raster_front);
}

bool may_touch(facet t, ivec2 least, int side) {
    float half_side = 0.5 * float(side);
    mat3 weights = weights_at(t, vec2(least) + half_side) * t.sense;
    return least_of(weights[2] + (abs(weights[0]) + abs(weights[1])) * half_side) >= 0.0;
}

#define WEIGHED(type) type weighed(type a, type b, type c, vec3 by, float whole) { return c * whole + (a - c) * by.x + (b - c) * by.y; }
WEIGHED(float)
WEIGHED(vec2)
WEIGHED(vec3)
WEIGHED(vec4)

veil weighed(veil a, veil b, veil c, vec3 by, float whole) {
    return veil(weighed(a.clear, b.clear, c.clear, by, whole),
                weighed(a.haze, b.haze, c.haze, by, whole));
}

#if !defined(DEPTH_ONLY) || defined(CUTS)
// Runs fragment_main at an offset from a pixel's middle, and returns its result.
vec4 run_fragment(facet t, ivec2 at, vec2 offset) {
    mat3 weights = weights_at(t, vec2(at) + 0.5 + offset);
    vec3 sums = vec3(1.0) * weights, by = weights[2] / sums.z;
    vec3 by_x = (weights[0] - by * sums.x) / sums.z, by_y = (weights[1] - by * sums.y) / sums.z;
#define BLEND(name, by, whole) weighed(first_##name, second_##name, third_##name, by, whole)
#define EACH(type, name) type third_##name = name; across_##name = BLEND(name, by_x, 0.0); upward_##name = BLEND(name, by_y, 0.0); name = BLEND(name, by, 1.0);
EACH_PASSED
#undef EACH
    raster_is_front = t.sense == raster_front;
    raster_is_cut = false;
    raster_noise = noise_of_pixel(vec2(at) + 0.5);
    fragment_main();
#define EACH(type, name) name = third_##name;
EACH_PASSED
#undef EACH
#ifdef DEPTH_ONLY
    return vec4(1.0);
#else
    return pixel;
#endif
}
#endif

uint mark_of(ivec2 at) {
    ivec2 marked = at / MARKED_SIZE;
    return MARKS_AT + uint(marked.y * ((raster_size.x + MARKED_SIZE.x - 1) / MARKED_SIZE.x) + marked.x);
}

void put_sample(ivec2 at, int which, float nearness, uint number) {
#ifdef DEPTH_ONLY
    // What is nearer the sun than the map still casts.
    atomicMax(nearnesses[at.y * raster_size.x + raster_left + at.x],
              floatBitsToUint(clamp(nearness, 1e-9, 1.0)));
#else
    int index = sample_index(at, which);
    uvec2 words = uvec2(UNSHADED | number, floatBitsToUint(nearness));
#ifdef WIDE_ATOMICS
    atomicMax(samples[index], packUint2x32(words));
#else
    if (!raster_naming) atomicMax(samples[index].y, words.y);
    else if (samples[index].y == words.y) atomicMax(samples[index].x, words.x);
#endif
#endif
}

#ifdef MIST
layout(std430, binding = 6) restrict buffer mist_block { uint mist_sums[]; };

// `color` is multiplied by its alpha.
void add_mist(ivec2 at, vec4 color, uint covered) {
    float alpha = min(color.a * float(bitCount(covered)) / float(SAMPLES), 0.999);
    if (alpha <= 0.0) return;
    float stopped = floor(0.5 - MIST_STEPS * log2(1.0 - alpha));
    uvec4 sums = uvec4(max(color / color.a, 0.0) * stopped + 0.5);
    for (int i = 0; i < 4; i++) atomicAdd(mist_sums[4 * sample_index(at, 0) + i], sums[i]);
}
#endif

void draw_pixel(facet t, uint number, ivec2 at) {
    mat3 weights = weights_at(t, vec2(at) + 0.5) * t.sense;
    vec3 nearness = t.nearness * weights, w = t.w * weights;
    vec4 nearnesses;
    uint covered = 0u;
    for (int i = 0; i < DRAWN_SAMPLES; i++) {
        vec3 point = vec3(sample_offset(i), 1.0);
        precise vec3 by = weights[2] + weights[0] * point.x + weights[1] * point.y;
        nearnesses[i] = dot(nearness, point) / dot(w, point) - t.push;
        bool is_covered = least_of(by) >= 0.0;
#ifndef DEPTH_ONLY
        is_covered = is_covered && nearnesses[i] > 0.0 && nearnesses[i] <= 1.0;
#endif
        covered |= uint(is_covered) << i;
    }
    if (covered == 0u) return;
#ifdef MIST
    for (int i = 0; i < SAMPLES; i++)
        covered &= ~(uint(read_sample(sample_index(at, i)).y > floatBitsToUint(nearnesses[i])) << i);
    if (covered != 0u) add_mist(at, run_fragment(t, at, vec2(0.0)), covered);
#else
#ifdef CUTS
    // Alpha is a share of the samples. Each card starts at another, so that their shares add up.
    uint share = (1u << uint(4.0 * clamp(run_fragment(t, at, vec2(0.0)).a, 0.0, 1.0) + 0.5)) - 1u;
    covered &= share * 17u >> (number >> 1 & 3u);
    if (raster_is_cut || covered == 0u) return;
#endif
    for (int i = 0; i < DRAWN_SAMPLES; i++)
        if ((covered >> i & 1u) != 0u) put_sample(at, i, nearnesses[i], number);
#ifndef DEPTH_ONLY
    queue_words[mark_of(at)] = raster_batch;
#endif
#endif
}

uint item_at(uint queue, uint item) {
    return 4u + 2u * (queue * QUEUE_ROOM + item);
}

// Leaves a large triangle to many threads, in tiles or in blocks of them. False if there is no room.
bool put_off(facet t, uint number) {
    ivec2 tiles = (t.most - t.least) / TILE + 1;
    uint queue = uint(tiles.x * tiles.y > MOST_TILES);
    int side = queue == 0u ? TILE : TILE * BLOCK_TILES;
    ivec2 cells = (t.most - t.least) / side + 1;
    uint count = uint(cells.x * cells.y), counter = 2u * raster_turn + queue;
    if (queue_words[counter] >= QUEUE_ROOM) return false;
    uint first = atomicAdd(queue_words[counter], count);
    for (uint i = 0u; i < count && first + i < QUEUE_ROOM; i++) {
        ivec2 least = t.least + side * ivec2(i % uint(cells.x), i / uint(cells.x));
        uint at = item_at(queue, first + i);
        queue_words[at] = number;
        queue_words[at + 1u] = may_touch(t, least, side) ? uint(least.x | least.y << 16) : NO_CORNER;
    }
    return first + count <= QUEUE_ROOM;
}

// A job is a triangle while sorting, and afterwards one lane of a tile.
void do_job(uint job, uint tile_jobs) {
    uint number = job;
    ivec2 least = ivec2(0);
    if (raster_step == TILING) {
        uint tile = (job - tile_jobs) / uint(TILE_LANES), in_block = uint(BLOCK_TILES * BLOCK_TILES);
        uint at = job < tile_jobs ? item_at(0u, job / uint(TILE_LANES)) : item_at(1u, tile / in_block);
        uint spot = queue_words[at + 1u];
        if (spot == NO_CORNER) return;
        number = queue_words[at];
        least = ivec2(spot & 65535u, spot >> 16);
        if (job >= tile_jobs) least += TILE * (ivec2(tile, tile / uint(BLOCK_TILES)) % BLOCK_TILES);
    }
    facet t = run_vertices(number);
    if (!set_up(t)) return;

    int next = 0, stride = 1;
    ivec2 size = t.most - t.least + 1;
    if (raster_step == TILING) {
        size = min(t.most + 1 - least, TILE);
        if (min(size.x, size.y) <= 0 || !may_touch(t, least, TILE)) return;
        next = int(job) % TILE_LANES;
        stride = TILE_LANES;
    } else {
        if (size.x * size.y > MOST_OWN_PIXELS * SAMPLES / max(DRAWN_SAMPLES, 2) && put_off(t, number))
            return;
        least = t.least;
    }
    for (float row_share = 1.0 / float(size.x); next < size.x * size.y; next += stride) {
        int row = int((float(next) + 0.5) * row_share);
        draw_pixel(t, number, least + ivec2(next - row * size.x, row));
    }
}

#if !defined(DEPTH_ONLY) && !defined(MIST)
// A surface with no creases is shaded as one triangle, except where it hides more of itself.
// Otherwise most threads would wait while a few shade the pixels on an edge again.
uvec4 joined_to(uint name, uvec4 names, vec4 nearnesses) {
    float own = 0.0;
    for (int i = 0; i < SAMPLES; i++)
        if (names[i] == name) own = nearnesses[i];
    for (int i = 0; i < SAMPLES; i++)
        if (names[i] >= UNSHADED && abs(nearnesses[i] - own) < 0.02 * own) names[i] = name;
    return names;
}

vec2 middle_of(uint name, uvec4 names) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++)
        if (names[i] == name) sum += vec3(sample_offset(i), 1.0);
    return sum.xy / sum.z;
}

// Each triangle that has won any of the pixel's samples is shaded once, in the middle of those.
void shade_pixel(ivec2 at) {
    if (any(greaterThanEqual(at, raster_size)) || queue_words[mark_of(at)] != raster_batch) return;
    uvec4 names, nearnesses;
    for (int i = 0; i < SAMPLES; i++) {
        uvec2 words = read_sample(sample_index(at, i));
        names[i] = words.x;
        nearnesses[i] = words.y;
    }
    while (true) {
        uint name = max(max(names.x, names.y), max(names.z, names.w));
        if (name < UNSHADED) return;
#ifdef CUTS
        vec2 middle = vec2(0.0); // where it is known not to be cut
#else
        vec2 middle = middle_of(name, names);
#endif
        facet t = run_vertices(name - UNSHADED);
        t.sense = sign(dot(weights_at(t, vec2(at) + 0.5)[2], t.w));
#ifdef SEAMLESS
        names = joined_to(name, names, uintBitsToFloat(nearnesses));
        // Far outside a triangle, as beside one that is seen edge on, its values run wild.
        vec2 joint = middle_of(name, names);
        vec3 by = weights_at(t, vec2(at) + 0.5 + joint)[2];
        if (least_of(by / (by.x + by.y + by.z)) > -0.25) middle = joint;
#endif
        uint shaded = packed_sample(run_fragment(t, at, middle).rgb);
        for (int i = 0; i < SAMPLES; i++) {
            if (names[i] != name) continue;
            names[i] = 0u;
            write_sample(sample_index(at, i), uvec2(shaded, nearnesses[i]));
        }
    }
}
#endif

void main() {
#if !defined(DEPTH_ONLY) && !defined(MIST)
    if (raster_step == SHADING) {
        // Threads that run together get a squarish patch, and so meet few triangles.
        int lane = int(gl_LocalInvocationIndex);
        ivec2 within_group = ivec2(lane & 7 | lane >> 3 & 8, lane >> 3 & 7);
        shade_pixel(ivec2(gl_WorkGroupID.xy) * MARKED_SIZE + within_group);
        return;
    }
#endif
    uint first = gl_GlobalInvocationID.x, jobs, tile_jobs = 0u;
    if (raster_step == SORTING) {
        if (first < 2u) queue_words[2u * (1u - raster_turn) + first] = 0u;
        jobs = count_triangles();
    } else {
        uvec2 items = uvec2(queue_words[2u * raster_turn], queue_words[2u * raster_turn + 1u]);
        items = min(items, QUEUE_ROOM) * uint(TILE_LANES);
        tile_jobs = items.x;
        jobs = tile_jobs + items.y * uint(BLOCK_TILES * BLOCK_TILES);
    }
    for (uint job = first; job < jobs; job += gl_NumWorkGroups.x * gl_WorkGroupSize.x)
        do_job(job, tile_jobs);
}
