#include "render/trees/trees.h"

#include "render/gl/shader.h"
#include "render/gl/texture.h"

#include <stdlib.h>
#include <string.h>

// A tree's size is how many pixels its reach spans, as a power of two from 1 up.
enum { SIZES = 14, GROVE_TREES = 64, GROVE_BITS = 10, LEAST_LEAVES = 6, SHADE_LEAVES = 24 };
enum { FAR_GROVE_WIDTHS = 5 };

// In pixels: a leaf is enlarged to this length, and a limb with a smaller radius is left out.
static const float leaf_pixels = 7, limb_pixels = 0.22F;

// Sides and rings. The finest limb has a rounded end, and the finer leaf a fold along its middle.
static const struct grid {
    int columns, rows;
} limb_grids[TG_LIMB_MESHES] = {{12, 4}, {5, 2}, {3, 2}},
  leaf_grids[TG_LEAF_MESHES] = {{2, 2}, {1, 2}};

// As shaders/tree.glsl reads it.
typedef struct tg_tree_instance {
    TG_ROW(foot, pixels); // from the eye; across a metre of its form
    float facing[2];      // as long as its scale
    uint32_t first_vertex, bites_and_luck;
} tg_tree_instance;

typedef struct tg_drawn_tree {
    throng_vec3 foot;
    float facing[2];
    uint32_t first_vertex, bites_and_luck;
    float scale, reach;
    uint32_t form, order;
} tg_drawn_tree;

typedef struct tg_grove {
    vec3s least, most; // from its first tree's foot
} tg_grove;

typedef struct tg_tree_pick {
    uint32_t tree, batch;
    float pixels;
} tg_tree_pick;

// Along a Z curve, so that trees which follow on stand near each other.
static uint32_t order_of(const throng_world_def *bounds, throng_vec3 foot) {
    double side = fmax(bounds->max.x - bounds->min.x, bounds->max.z - bounds->min.z);
    double scale = ((1 << GROVE_BITS) - 1) / side;
    uint32_t x = (uint32_t)((foot.x - bounds->min.x) * scale), order = 0;
    uint32_t z = (uint32_t)((foot.z - bounds->min.z) * scale);
    for (int bit = 0; bit < GROVE_BITS; bit++)
        order |= (x >> bit & 1) << 2 * bit | (z >> bit & 1) << (2 * bit + 1);
    return order;
}

static int by_order(const void *left, const void *right) {
    const tg_drawn_tree *a = left, *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

static int by_falling_reach(const void *left, const void *right) {
    const tg_drawn_tree *a = left, *b = right;
    return (a->reach < b->reach) - (a->reach > b->reach);
}

static uint32_t end_of_grove(const tg_trees *trees, uint32_t first) {
    return trees->tree_count - first < GROVE_TREES ? trees->tree_count : first + GROVE_TREES;
}

static void find_box(const tg_trees *trees, const tg_drawn_tree *tree, throng_vec3 origin,
                     tg_grove *box) {
    vec3s middle = tg_offset_from(origin, tree->foot);
    middle.y += trees->forms.forms[tree->form].middle * tree->scale;
    box->least = glms_vec3_subs(middle, tree->reach);
    box->most = glms_vec3_adds(middle, tree->reach);
}

static void list_trees(const tg_stage *stage, tg_trees *trees) {
    for (uint32_t i = 0; i < trees->tree_count; i++) {
        throng_tree_info tree = throng_get_tree_info(stage->world, (throng_tree){i + 1});
        const throng_tree_def *def = &tree.def;
        trees->trees[i] = (tg_drawn_tree){
            .foot = tree.foot,
            .facing = {(float)(def->facing_x * def->scale), (float)(def->facing_z * def->scale)},
            .first_vertex = tree.first_vertex,
            .bites_and_luck = def->bites | i << 8,
            .scale = (float)def->scale,
            .reach = trees->forms.forms[tree.form_index].reach * (float)def->scale,
            .form = tree.form_index,
            .order = order_of(&stage->bounds, tree.foot)};
    }
    qsort(trees->trees, trees->tree_count, sizeof *trees->trees, by_order);
    for (uint32_t first = 0; first < trees->tree_count; first += GROVE_TREES)
        qsort(trees->trees + first, end_of_grove(trees, first) - first, sizeof *trees->trees,
              by_falling_reach);
    for (uint32_t i = 0; i < trees->tree_count; i++) {
        tg_grove *grove = trees->groves + i / GROVE_TREES, box;
        find_box(trees, trees->trees + i, trees->trees[i - i % GROVE_TREES].foot, &box);
        grove->least = glms_vec3_minv(grove->least, box.least);
        grove->most = glms_vec3_maxv(grove->most, box.most);
    }
}

// The same grid for each of many parts. With no `indices`, it only counts.
static tg_mesh repeat_grid(struct grid grid, uint32_t parts, uint32_t *indices, uint32_t *used) {
    uint32_t width = (uint32_t)grid.columns + 1, vertices = width * (uint32_t)grid.rows;
    tg_mesh mesh = {*used, (uint32_t)(6 * grid.columns * (grid.rows - 1)), 0, vertices};
    for (uint32_t at = 0, next = *used; indices && at < parts * vertices; at++) {
        if (at % width == width - 1 || at % vertices >= vertices - width) continue;
        const uint32_t corners[] = {at, at + 1, at + width, at + width, at + 1, at + width + 1};
        memcpy(indices + next, corners, sizeof corners);
        next += TG_COUNT(corners);
    }
    *used += parts * mesh.index_count;
    return mesh;
}

static uint32_t list_indices(tg_trees *trees, uint32_t *indices) {
    uint32_t used = 0;
    for (int i = 0; i < TG_LIMB_MESHES; i++)
        trees->limb_meshes[i] = repeat_grid(limb_grids[i], trees->forms.most_limbs, indices, &used);
    for (int i = 0; i < TG_LEAF_MESHES; i++)
        trees->leaf_meshes[i] =
            repeat_grid(leaf_grids[i], trees->forms.most_leaves, indices, &used);
    return used;
}

static throng_status create_vertex_array(tg_host *host, tg_trees *trees) {
    uint32_t count = list_indices(trees, NULL);
    uint32_t *indices = tg_alloc(host, count, sizeof *indices);
    if (!indices) return THRONG_OUT_OF_MEMORY;
    list_indices(trees, indices);
    trees->indices = tg_create_buffer(count * sizeof *indices, indices);
    tg_free(host, indices);
    glGenBuffers(1, &trees->instance_buffer);
    glGenVertexArrays(1, &trees->vertex_array);
    glBindVertexArray(trees->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, trees->indices);
    for (GLuint row = 0; row < 2; row++) {
        glEnableVertexAttribArray(row);
        glVertexAttribDivisor(row, 1);
    }
    return THRONG_OK;
}

static throng_status build_programs(tg_stage *stage, tg_trees *trees) {
    const struct {
        const char *files;
        GLuint *programs;
        tg_tree_pass pass;
    } rows[] = {
        {"light tree limb limb_draw", trees->limb_programs, TG_TREE_PICTURE},
        {"light tree leaf leaf_draw", trees->leaf_programs, TG_TREE_PICTURE},
        {"tree limb umbra limb_shadow", trees->limb_programs, TG_TREE_SHADOWS},
        {"tree leaf leaf_shadow", trees->leaf_programs, TG_TREE_SHADOWS},
        {"tree leaf leaf_shade", trees->leaf_programs, TG_TREE_SHADE},
    };
    for (size_t i = 0; i < TG_COUNT(rows); i++) {
        GLuint *made = rows[i].programs + rows[i].pass;
        tg_surface surface = rows[i].pass == TG_TREE_PICTURE ? TG_IN_PICTURE : TG_IN_SHADOW_MAP;
        TG_TRY(rows[i].pass == TG_TREE_SHADE
                   ? tg_build_program(&stage->host, TG_DRAWS, "", rows[i].files, made)
                   : tg_build_surface(stage->pen, surface, "", rows[i].files, made));
        GLuint program = *made;
        glUniform3fv(glGetUniformLocation(program, "bark_color"), 1,
                     tg_linear(stage->look.bark).raw);
        glUniform3fv(glGetUniformLocation(program, "leaf_color"), 1,
                     tg_linear(stage->look.leaves).raw);
        glUniform1f(glGetUniformLocation(program, "leaf_pixels"), leaf_pixels);
        glUniform1f(glGetUniformLocation(program, "limb_pixels"), limb_pixels);
        glUniform1f(glGetUniformLocation(program, "least_leaves"), LEAST_LEAVES);
    }
    return THRONG_OK;
}

throng_status tg_create_trees(tg_stage *stage, tg_trees *trees) {
    tg_host *host = &stage->host;
    uint32_t count = throng_tree_count(stage->world);
    if (!count) return THRONG_OK;
    TG_TRY(tg_create_tree_forms(stage, &trees->forms));
    trees->pen = stage->pen;
    trees->tree_count = count;
    trees->grove_count = (count + GROVE_TREES - 1) / GROVE_TREES;
    trees->trees = tg_alloc(host, count, sizeof *trees->trees);
    trees->groves = tg_alloc(host, trees->grove_count, sizeof *trees->groves);
    trees->picks = tg_alloc(host, count, sizeof *trees->picks);
    trees->instances = tg_alloc(host, count, sizeof *trees->instances);
    trees->batch_ends = tg_alloc(host, trees->forms.count, sizeof(uint32_t[SIZES]));
    if (!trees->trees || !trees->groves || !trees->picks || !trees->instances || !trees->batch_ends)
        return THRONG_OUT_OF_MEMORY;
    list_trees(stage, trees);
    trees->foliage = tg_create_texture(TG_UNIT_FOLIAGE);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R8UI, throng_get_foliage_buffer(stage->world));
    TG_TRY(create_vertex_array(host, trees));
    return build_programs(stage, trees);
}

void tg_destroy_trees(const tg_stage *stage, const tg_trees *trees) {
    for (int pass = 0; pass < TG_TREE_PASSES; pass++) {
        glDeleteProgram(trees->limb_programs[pass]);
        glDeleteProgram(trees->leaf_programs[pass]);
    }
    glDeleteVertexArrays(1, &trees->vertex_array);
    glDeleteBuffers(2, (const GLuint[]){trees->indices, trees->instance_buffer});
    glDeleteTextures(1, &trees->foliage);
    tg_destroy_tree_forms(stage, &trees->forms);
    void *lists[] = {trees->trees, trees->groves, trees->picks, trees->instances,
                     trees->batch_ends};
    for (size_t i = 0; i < TG_COUNT(lists); i++) tg_free(&stage->host, lists[i]);
}

static bool is_wanted(const tg_sight *sight, tg_tree_pass pass, tg_grove box, float *distance) {
    if (pass != TG_TREE_SHADE) return tg_sees(sight, box.least, box.most, distance);
    const float *mapping = sight->block.shade_mapping;
    float reach = 1 / mapping[2];
    *distance = 0;
    return box.most.x > mapping[0] - reach && box.least.x < mapping[0] + reach &&
           box.most.z > mapping[1] - reach && box.least.z < mapping[1] + reach;
}

// Across a metre. A shadow needs no more detail than either its map or the picture can show.
static float pixels_for(const tg_sight *sight, tg_tree_pass pass, float distance) {
    if (pass == TG_TREE_SHADE) return 1 / sight->block.shade_mapping[3];
    float pixels = tg_detail_pixels(sight, 1, distance);
    return pass == TG_TREE_PICTURE ? pixels : fminf(pixels, 1.5F / sight->block.shadow_texel);
}

// Returns whether it is large enough to draw. `pixels` is across a metre.
static bool pick_tree(const tg_trees *trees, uint32_t index, float pixels, tg_tree_pick *pick) {
    const tg_drawn_tree *tree = trees->trees + index;
    float size = glm_min(pixels * tree->reach, (1 << SIZES) - 0.01F);
    uint32_t batch = tree->form * SIZES + 31 - (uint32_t)__builtin_clz((uint32_t)size | 1);
    *pick = (tg_tree_pick){index, batch, size * tree->scale / tree->reach};
    return size >= 0.5F;
}

// The trees of a far grove are as good as equally far, and there may be very many.
static uint32_t pick_far_grove(const tg_trees *trees, uint32_t first, float pixels,
                               tg_tree_pick *picks) {
    uint32_t count = 0, most = end_of_grove(trees, first) - first;
    while (count < most && pick_tree(trees, first + count, pixels, picks + count)) count++;
    return count;
}

static uint32_t pick_near_grove(const tg_trees *trees, uint32_t first, const tg_sight *sight,
                                tg_tree_pass pass, tg_tree_pick *picks) {
    uint32_t count = 0;
    for (uint32_t i = first; i < end_of_grove(trees, first); i++) {
        tg_grove box;
        float distance;
        find_box(trees, trees->trees + i, sight->eye, &box);
        if (!is_wanted(sight, pass, box, &distance)) continue;
        float pixels = pixels_for(sight, pass, distance + 0.1F * trees->trees[i].reach);
        count += pick_tree(trees, i, pixels, picks + count);
    }
    return count;
}

static uint32_t pick_trees(tg_trees *trees, const tg_sight *sight, tg_tree_pass pass) {
    uint32_t count = 0;
    for (uint32_t first = 0; first < trees->tree_count; first += GROVE_TREES) {
        tg_grove box = trees->groves[first / GROVE_TREES];
        vec3s shift = tg_offset_from(sight->eye, trees->trees[first].foot);
        box = (tg_grove){glms_vec3_add(box.least, shift), glms_vec3_add(box.most, shift)};
        float distance;
        if (!is_wanted(sight, pass, box, &distance)) continue;
        tg_tree_pick *picks = trees->picks + count;
        count += distance > FAR_GROVE_WIDTHS * glms_vec3_distance(box.least, box.most)
                     ? pick_far_grove(trees, first, pixels_for(sight, pass, distance), picks)
                     : pick_near_grove(trees, first, sight, pass, picks);
    }
    return count;
}

// Without tg_offset_from, to spare each of very many trees a call.
static void place_tree(const tg_drawn_tree *tree, const throng_vec3 *eye, float pixels,
                       tg_tree_instance *instance) {
    *instance = (tg_tree_instance){{{(float)(tree->foot.x - eye->x), (float)(tree->foot.y - eye->y),
                                     (float)(tree->foot.z - eye->z)}},
                                   pixels,
                                   {tree->facing[0], tree->facing[1]},
                                   tree->first_vertex,
                                   tree->bites_and_luck};
}

static void send_picks(tg_trees *trees, const throng_vec3 *eye, uint32_t count) {
    uint32_t *ends = trees->batch_ends, batches = trees->forms.count * SIZES;
    memset(ends, 0, batches * sizeof *ends);
    for (uint32_t i = 0; i < count; i++) ends[trees->picks[i].batch]++;
    for (uint32_t batch = 0, start = 0; batch < batches; batch++) {
        start += ends[batch];
        ends[batch] = start - ends[batch];
    }
    for (const tg_tree_pick *pick = trees->picks; pick < trees->picks + count; pick++)
        place_tree(trees->trees + pick->tree, eye, pick->pixels,
                   trees->instances + ends[pick->batch]++);
    glBindBuffer(GL_ARRAY_BUFFER, trees->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *trees->instances), trees->instances,
                 GL_STREAM_DRAW);
}

// Trees of one form and size.
typedef struct batch {
    const tg_tree_form *form;
    tg_pen *pen;
    uint32_t first, count;
    float pixels; // across a metre of the form, in the nearest
} batch;

static uint64_t draw_parts(const batch *drawn, tg_mesh mesh, struct grid grid, uint32_t first,
                           uint32_t count) {
    if (!count) return 0;
    drawn->pen->notes[0] = (vec4s){{(float)grid.columns, (float)grid.rows, (float)first}};
    mesh.index_count *= count;
    return tg_add_draw(drawn->pen, mesh, drawn->first, drawn->count);
}

static uint64_t draw_limbs(const tg_trees *trees, const batch *drawn) {
    static const float least_radii[TG_LIMB_MESHES] = {4, 1.2F, limb_pixels};
    const tg_tree_form *form = drawn->form;
    uint64_t triangles = 0;
    for (uint32_t level = 0, end = 0; level < TG_LIMB_MESHES; level++) {
        uint32_t first = end;
        while (end < form->limb_count && form->radii[end] * drawn->pixels >= least_radii[level])
            end++;
        triangles += draw_parts(drawn, trees->limb_meshes[level], limb_grids[level],
                                form->first_limb + first, end - first);
    }
    return triangles;
}

// As leaves_kept in shaders/leaf.glsl.
static uint64_t draw_leaves(const tg_trees *trees, const batch *drawn, tg_tree_pass pass) {
    const throng_tree_form *numbers = &drawn->form->numbers;
    float size = (float)numbers->leaf_size * drawn->pixels / leaf_pixels;
    float leaves = (float)numbers->leaves, most = pass == TG_TREE_SHADE ? SHADE_LEAVES : leaves;
    float least = glm_clamp(2 * drawn->form->crown_half.x * drawn->pixels, 2, LEAST_LEAVES);
    float kept = fminf(fmaxf(leaves * size * size, least), fminf(most, leaves));
    drawn->pen->notes[3] =
        (vec4s){{leaves, (float)numbers->leaf_size, (float)numbers->leaflets, most}};
    int level = size < 3;
    return draw_parts(drawn, trees->leaf_meshes[level], leaf_grids[level], drawn->form->first_leaf,
                      (uint32_t)ceilf(kept));
}

static batch begin_batch(const tg_trees *trees, uint32_t index, uint32_t first) {
    batch drawn = {trees->forms.forms + index / SIZES, trees->pen, first,
                   trees->batch_ends[index] - first, 0};
    for (uint32_t i = first; i < first + drawn.count; i++)
        drawn.pixels = glm_max(drawn.pixels, trees->instances[i].pixels);
    trees->pen->notes[1] = glms_vec4(drawn.form->crown, 0);
    trees->pen->notes[2] = glms_vec4(drawn.form->crown_half, 0);
    return drawn;
}

static uint64_t draw_batches(const tg_trees *trees, tg_tree_pass pass, bool of_leaves) {
    GLuint program = (of_leaves ? trees->leaf_programs : trees->limb_programs)[pass];
    if (!program) return 0;
    tg_begin_draws(trees->pen, program,
                   (tg_feed){trees->vertex_array, trees->indices,
                             .instances = trees->instance_buffer, .attributes = 2, .words = 4,
                             .is_whole = true});
    trees->pen->culls = !of_leaves;
    uint64_t triangles = 0;
    for (uint32_t index = 0, first = 0; index < trees->forms.count * SIZES; index++) {
        if (trees->batch_ends[index] == first) continue;
        batch drawn = begin_batch(trees, index, first);
        triangles += of_leaves ? draw_leaves(trees, &drawn, pass) : draw_limbs(trees, &drawn);
        first += drawn.count;
    }
    tg_end_draws(trees->pen);
    return triangles;
}

uint64_t tg_draw_trees(tg_trees *trees, const tg_sight *sight, tg_tree_pass pass) {
    if (!trees->tree_count) return 0;
    glFlush(); // so that the GPU is busy meanwhile
    uint32_t count = pick_trees(trees, sight, pass);
    if (!count) return 0;
    send_picks(trees, &sight->eye, count);
    tg_bind_texture(TG_UNIT_RECORDS, trees->forms.texture);
    tg_bind_texture(TG_UNIT_FOLIAGE, trees->foliage);
    uint64_t triangles = draw_batches(trees, pass, false);
    return triangles + draw_batches(trees, pass, true);
}
