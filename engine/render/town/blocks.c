#include "render/town/blocks.h"

#include <stdlib.h>

tg_block tg_with_span(tg_block block, int axis, float least, float most) {
    block.least.raw[axis] = least;
    block.most.raw[axis] = most;
    return block;
}

tg_block tg_widened(tg_block block, int axis, float by) {
    return tg_with_span(block, axis, block.least.raw[axis] - by, block.most.raw[axis] + by);
}

tg_block tg_joined(tg_block a, tg_block b) {
    return (tg_block){glms_vec3_minv(a.least, b.least), glms_vec3_maxv(a.most, b.most)};
}

tg_patch tg_face_of(tg_block block, int face) {
    float plane = tg_plane_of(block, face);
    return (tg_patch){tg_with_span(block, tg_axis_of(face), plane, plane), face};
}

tg_block tg_before(tg_patch patch, float from, float to) {
    float plane = tg_plane_of(patch.block, patch.face);
    int axis = tg_axis_of(patch.face);
    return tg_faces_most(patch.face) ? tg_with_span(patch.block, axis, plane + from, plane + to)
                                     : tg_with_span(patch.block, axis, plane - to, plane - from);
}

bool tg_overlap_across(tg_block a, tg_block b, int axis) {
    for (int i = 0; i < 3; i++)
        if (i != axis &&
            (a.least.raw[i] > b.most.raw[i] - TG_HAIR || b.least.raw[i] > a.most.raw[i] - TG_HAIR))
            return false;
    return true;
}

void tg_add_patch(tg_patches *patches, tg_patch patch) {
    if (patches->status == THRONG_OK)
        patches->status = tg_reserve(patches->host, &patches->all, &patches->room,
                                     patches->count + 1, sizeof patch);
    if (patches->status == THRONG_OK) patches->all[patches->count++] = patch;
}

static bool reaches(tg_block hole, tg_patch patch) {
    int axis = tg_axis_of(patch.face);
    float just_before = tg_before(patch, TG_HAIR, TG_HAIR).least.raw[axis];
    return hole.least.raw[axis] <= just_before && just_before <= hole.most.raw[axis] &&
           tg_overlap_across(hole, patch.block, axis);
}

// Keeps what lies to either side of the hole along an axis, and returns the rest.
static tg_patch trim(tg_patches *patches, tg_patch patch, tg_block hole, int axis) {
    float least = patch.block.least.raw[axis], most = patch.block.most.raw[axis];
    float from = fmaxf(hole.least.raw[axis], least), to = fminf(hole.most.raw[axis], most);
    if (from > least + TG_HAIR)
        tg_add_patch(patches, (tg_patch){tg_with_span(patch.block, axis, least, from), patch.face});
    if (to < most - TG_HAIR)
        tg_add_patch(patches, (tg_patch){tg_with_span(patch.block, axis, to, most), patch.face});
    return (tg_patch){tg_with_span(patch.block, axis, from, to), patch.face};
}

void tg_punch(tg_patches *patches, size_t first, tg_block hole) {
    for (size_t i = patches->count; i-- > first;) {
        tg_patch patch = patches->all[i];
        if (!reaches(hole, patch)) continue;
        patches->all[i] = patches->all[--patches->count];
        static const int level_first[] = {0, 2, 1};
        for (int turn = 0; turn < 3; turn++)
            if (level_first[turn] != tg_axis_of(patch.face))
                patch = trim(patches, patch, hole, level_first[turn]);
    }
}

// The two axes of a face are its way 0 and its way 1.
static int axis_of_way(int face, int way) {
    return (tg_axis_of(face) + 1 + way) % 3;
}

enum { KEYS = 5 };

// Patches that could join along a way differ only in the last key.
static int compare_keys(const tg_patch *pair[2], int way, int count) {
    float keys[2][KEYS];
    for (int i = 0; i < 2; i++) {
        const tg_patch *patch = pair[i];
        int other = axis_of_way(patch->face, !way);
        keys[i][0] = (float)patch->face;
        keys[i][1] = tg_plane_of(patch->block, patch->face);
        keys[i][2] = patch->block.least.raw[other];
        keys[i][3] = patch->block.most.raw[other];
        keys[i][4] = patch->block.least.raw[axis_of_way(patch->face, way)];
    }
    for (int key = 0; key < count; key++)
        if (keys[0][key] != keys[1][key]) return keys[0][key] < keys[1][key] ? -1 : 1;
    return 0;
}

static int by_way_0(const void *a, const void *b) {
    return compare_keys((const tg_patch *[]){a, b}, 0, KEYS);
}

static int by_way_1(const void *a, const void *b) {
    return compare_keys((const tg_patch *[]){a, b}, 1, KEYS);
}

static void join_along(tg_patches *patches, int way) {
    tg_patch *all = patches->all, *last = all;
    qsort(all, patches->count, sizeof *all, way ? by_way_1 : by_way_0);
    for (const tg_patch *next = all + 1; next < all + patches->count; next++) {
        int axis = axis_of_way(next->face, way);
        if (compare_keys((const tg_patch *[]){last, next}, way, KEYS - 1) == 0 &&
            next->block.least.raw[axis] < last->block.most.raw[axis] + TG_HAIR)
            last->block = tg_joined(last->block, next->block);
        else
            *++last = *next;
    }
    patches->count = (size_t)(last - all) + 1;
}

size_t tg_end_of_plane(const tg_patches *patches, size_t first, tg_block *bounds) {
    const tg_patch *all = patches->all;
    *bounds = all[first].block;
    size_t end = first;
    while (end < patches->count &&
           !compare_keys((const tg_patch *[]){all + first, all + end}, 0, 2))
        *bounds = tg_joined(*bounds, all[end++].block);
    return end;
}

static double area_of(tg_block block, int face) {
    return (double)tg_extent(block, axis_of_way(face, 0)) * tg_extent(block, axis_of_way(face, 1));
}

// Rooms may fill a rectangle although no two of them make one.
static void join_whole_planes(tg_patches *patches) {
    size_t kept = 0;
    for (size_t first = 0, end; first < patches->count; first = end) {
        tg_patch whole = patches->all[first];
        end = tg_end_of_plane(patches, first, &whole.block);
        double missing = area_of(whole.block, whole.face);
        for (size_t i = first; i < end; i++) missing -= area_of(patches->all[i].block, whole.face);
        if (fabs(missing) < TG_HAIR)
            patches->all[kept++] = whole;
        else
            for (size_t i = first; i < end; i++) patches->all[kept++] = patches->all[i];
    }
    patches->count = kept;
}

void tg_merge_patches(tg_patches *patches) {
    if (!patches->count) return;
    for (int pass = 0; pass < 4; pass++) join_along(patches, pass & 1);
    join_whole_planes(patches);
}
