// Makes a model's levels of detail, and leaves them one after another in the source's mesh.
//
// Low-poly art is split at every crease, and a simplifier will not close such seams. So the shape
// is welded and simplified alone, and its triangles are then painted again.
#include "render/model/source.h"

#include <meshoptimizer.h>

#define NONE UINT32_MAX

// A level aims for a share of the triangles, unless that moves the surface by more than `error` of
// the model's size, which is about a pixel where the level begins. It never has more than `most`.
static const struct {
    float share, error;
    uint32_t most;
} aims[TG_MESH_LEVELS] = {{1, 0.004F, 12000}, {0.25F, 0.012F, 1500}, {0.08F, 0.022F, 400}};

// Two poses tell apart the vertices that only touch in one.
typedef struct spot {
    vec3s striding, still;
} spot;

// Arrays by vertex, but for the last two, which are by index.
typedef struct weld {
    const tg_source_mesh *mesh;
    spot *spots;
    float *bulks;             // how far the pose of `striding` swells the volume there
    uint32_t *firsts, *twins; // the vertices at a spot, as a list that ends in NONE
    uint32_t *charts; // vertices whose paint runs on from one to another lead to the same root
    // The simplifier is shown only the vertices that it needs, because any other would pin a seam.
    uint32_t *shown_as, *shown;
    vec3s *shown_places;
    bool *are_hidden; // in the usual clip
    uint32_t *shape, *kept;
} weld;

static uint32_t chart_of(const weld *welded, uint32_t vertex) {
    uint32_t *charts = welded->charts;
    while (charts[vertex] != vertex) vertex = charts[vertex] = charts[charts[vertex]];
    return vertex;
}

static void join_charts(const weld *welded, uint32_t a, uint32_t b) {
    welded->charts[chart_of(welded, a)] = chart_of(welded, b);
}

static bool same_paint(const tg_source_paint *a, const tg_source_paint *b) {
    return a->material == b->material && a->uv[0] == b->uv[0] && a->uv[1] == b->uv[1] &&
           glms_vec3_eqv(a->color, b->color);
}

static float bulk_at(const tg_source *source, const tg_source_vertex *vertex) {
    float bulk = 0;
    for (int i = 0; i < TG_WEIGHTS && vertex->weights[i] != 0; i++) {
        mat3s moves = glms_mat4_pick3(source->joints[vertex->joints[i]].moves);
        bulk += fabsf(glms_mat3_det(moves)) * vertex->weights[i];
    }
    return bulk;
}

// A load or weapon is hidden by shrinking its bone, and would be simplified away at that size. So
// it is taken from a clip that shows it at over twice the length.
static void reveal_hidden_parts(tg_source *source, const tg_model *model, const weld *welded) {
    const tg_source_mesh *mesh = welded->mesh;
    for (uint32_t clip = 0; clip < model->clip_count; clip++) {
        tg_pose(source, source->takes[clip].animation, 0.2);
        for (uint32_t i = 0; i < mesh->vertex_count; i++) {
            float bulk = bulk_at(source, &mesh->vertices[i]);
            if (!(bulk > 8 * welded->bulks[i])) continue;
            welded->bulks[i] = bulk;
            welded->are_hidden[i] = true;
            welded->spots[i].striding = tg_posed(source, &mesh->vertices[i], NULL);
        }
    }
}

static throng_status find_spots(tg_source *source, const tg_model *model, const weld *welded) {
    const tg_source_mesh *mesh = welded->mesh;
    // Bent limbs keep their joints, which a simplifier would take out of straight ones.
    tg_pose(source, source->takes[model->clip_of[TG_GAIT_CRUISE]].animation, 0.2);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        welded->spots[i].striding = tg_posed(source, &mesh->vertices[i], NULL);
        welded->bulks[i] = bulk_at(source, &mesh->vertices[i]);
        welded->are_hidden[i] = false;
    }
    reveal_hidden_parts(source, model, welded);
    tg_pose(source, TG_STILL, 0);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        spot *at = &welded->spots[i];
        at->still = tg_posed(source, &mesh->vertices[i], NULL);
        if (!isfinite(glms_vec3_norm2(at->still) + glms_vec3_norm2(at->striding)))
            return TG_REFUSE_MODEL(source, "has a vertex at no finite place; export it again");
    }
    return THRONG_OK;
}

static void weld_spots(const weld *welded) {
    // A fan's hub may have thousands of twins, and a few are choice enough.
    enum { MOST_TWINS = 16 };
    const tg_source_mesh *mesh = welded->mesh;
    meshopt_generateShadowIndexBuffer(welded->shape, mesh->indices, mesh->index_count,
                                      welded->spots, mesh->vertex_count, sizeof(spot),
                                      sizeof(spot));
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        welded->twins[i] = NONE;
        welded->charts[i] = i;
    }
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        uint32_t vertex = mesh->indices[i], twin = welded->shape[i];
        welded->firsts[vertex] = twin;
        join_charts(welded, vertex, mesh->indices[i - i % 3]);
        for (int count = 0; twin != vertex && count < MOST_TWINS; count++) {
            if (same_paint(&mesh->vertices[twin].paint, &mesh->vertices[vertex].paint))
                join_charts(welded, twin, vertex);
            if (welded->twins[twin] == NONE) welded->twins[twin] = vertex;
            twin = welded->twins[twin];
        }
    }
}

static uint32_t twin_in(const weld *welded, uint32_t vertex, uint32_t chart) {
    if (chart_of(welded, vertex) == chart) return vertex;
    vertex = welded->firsts[vertex];
    while (vertex != NONE && chart_of(welded, vertex) != chart) vertex = welded->twins[vertex];
    return vertex;
}

// A vertex of the chart that the most corners of a triangle touch.
static uint32_t choose_paint(const weld *welded, const uint32_t corners[3]) {
    uint32_t best = corners[0];
    int most = 0;
    if (chart_of(welded, best) == chart_of(welded, corners[1]) &&
        chart_of(welded, best) == chart_of(welded, corners[2]))
        return best;
    for (int corner = 0; corner < 3; corner++) {
        for (uint32_t twin = welded->firsts[corners[corner]]; twin != NONE;
             twin = welded->twins[twin]) {
            int touching = 0;
            for (int other = 0; other < 3; other++)
                touching += twin_in(welded, corners[other], chart_of(welded, twin)) != NONE;
            if (touching == 3) return twin;
            if (touching > most) most = touching, best = twin;
        }
    }
    return best;
}

// With the mean of its twins' normals, unless they cancel, as on the two faces of a fin.
static tg_source_vertex smoothed(const weld *welded, uint32_t vertex) {
    tg_source_vertex smooth = welded->mesh->vertices[welded->firsts[vertex]];
    vec3s sum = {0};
    for (uint32_t twin = welded->firsts[vertex]; twin != NONE; twin = welded->twins[twin])
        sum = glms_vec3_add(sum, welded->mesh->vertices[twin].normal);
    if (glms_vec3_norm(sum) > 0.3F) smooth.normal = glms_vec3_normalize(sum);
    return smooth;
}

static void repaint(const weld *welded, size_t index_count, tg_source_mesh *level) {
    for (const uint32_t *corners = welded->kept; corners < welded->kept + index_count;
         corners += 3) {
        uint32_t painted = choose_paint(welded, corners);
        for (int i = 0; i < 3; i++) {
            uint32_t twin = twin_in(welded, corners[i], chart_of(welded, painted));
            tg_source_vertex *vertex = &level->vertices[level->vertex_count];
            *vertex = smoothed(welded, corners[i]);
            vertex->paint = welded->mesh->vertices[twin == NONE ? painted : twin].paint;
            level->indices[level->index_count++] = level->vertex_count++;
        }
    }
}

// Returns how many vertices the shape has.
static size_t show_shape(const weld *welded, bool keeps_charts) {
    const tg_source_mesh *mesh = welded->mesh;
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) welded->shown_as[i] = NONE;
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        uint32_t vertex = welded->firsts[mesh->indices[i]];
        if (keeps_charts) vertex = twin_in(welded, vertex, chart_of(welded, mesh->indices[i]));
        if (vertex == NONE) vertex = mesh->indices[i];
        if (welded->shown_as[vertex] == NONE) {
            welded->shown_places[count] = welded->spots[vertex].striding;
            welded->shown[count] = vertex;
            welded->shown_as[vertex] = count++;
        }
        welded->shape[i] = welded->shown_as[vertex];
    }
    return count;
}

// Of the body alone, or a broad load would make up for lost legs.
static double area_of(const weld *welded, const uint32_t *indices, size_t count) {
    const vec3s *places = welded->shown_places;
    double area = 0;
    for (const uint32_t *at = indices; at < indices + count; at += 3)
        if (!welded->are_hidden[welded->shown[at[0]]])
            area += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(places[at[1]], places[at[0]]),
                                                   glms_vec3_sub(places[at[2]], places[at[0]])));
    return area / 2;
}

// Thin legs can vanish within the error, which shows as lost area. Then it tries a smaller one.
static size_t collapse(const weld *welded, size_t shown, size_t aim, int level) {
    enum { TRIES = 4 };
    size_t whole = welded->mesh->index_count, count = 0;
    double enough = 0.7 * area_of(welded, welded->shape, whole);
    for (int tries = 0; tries < TRIES; tries++) {
        count = meshopt_simplify(welded->kept, welded->shape, whole, welded->shown_places->raw,
                                 shown, sizeof(vec3s), aim,
                                 aims[level].error * powf(0.75F, (float)tries), 0, NULL);
        bool nearly_full = count / 3 > aims[level].most * 2 / 3;
        if (nearly_full || area_of(welded, welded->kept, count) >= enough) break;
    }
    return count;
}

// Returns how many indices are kept, or 0 if it cannot be made any simpler.
static size_t simplify(const weld *welded, int level) {
    size_t whole = welded->mesh->index_count, most = (size_t)3 * aims[level].most;
    size_t aim = (size_t)fminf(aims[level].share * (float)whole, (float)most);
    if (aim >= whole) return 0;
    size_t count = SIZE_MAX, shown = 0;
    // Eyes and patches hold their outlines, unless that takes too many triangles.
    for (int keeps = 1; keeps >= 0 && count > most; keeps--) {
        shown = show_shape(welded, keeps);
        count = collapse(welded, shown, aim, level);
    }
    if (count > most)
        count =
            meshopt_simplifySloppy(welded->kept, welded->shape, whole, welded->shown_places->raw,
                                   shown, sizeof(vec3s), most, 1, NULL);
    for (size_t i = 0; i < count; i++) welded->kept[i] = welded->shown[welded->kept[i]];
    return count < whole ? count : 0;
}

// `all` has room for the level's corners, each as a vertex of its own.
static throng_status add_level(tg_host *host, const weld *welded, int level, tg_source_mesh *all,
                               tg_mesh *added) {
    tg_source_mesh made = {all->vertices + all->vertex_count, all->indices + all->index_count, 0,
                           0};
    const tg_source_mesh *whole = welded->mesh;
    repaint(welded, simplify(welded, level), &made);
    bool is_whole = made.index_count == 0;
    for (uint32_t i = 0; is_whole && i < whole->index_count && i < 3 * aims[level].most; i++) {
        made.vertices[made.vertex_count++] = whole->vertices[whole->indices[i]];
        made.indices[made.index_count++] = i;
    }
    TG_TRY(tg_merge_vertices(host, &made));
    meshopt_optimizeVertexCache(made.indices, made.indices, made.index_count, made.vertex_count);
    meshopt_optimizeVertexFetch(made.vertices, made.indices, made.index_count, made.vertices,
                                made.vertex_count, sizeof *made.vertices);
    for (uint32_t i = 0; i < made.index_count; i++) made.indices[i] += all->vertex_count;
    *added = (tg_mesh){all->index_count, made.index_count, all->vertex_count, made.vertex_count};
    all->index_count += made.index_count;
    all->vertex_count += made.vertex_count;
    return THRONG_OK;
}

static throng_status add_levels(tg_source *source, const tg_source_mesh *whole, void *scratch,
                                tg_model *model) {
    size_t count = whole->vertex_count;
    weld welded = {.mesh = whole, .spots = scratch};
    welded.shown_places = (vec3s *)(welded.spots + count);
    welded.bulks = (float *)(welded.shown_places + count);
    welded.firsts = (uint32_t *)(welded.bulks + count);
    welded.twins = welded.firsts + count;
    welded.charts = welded.twins + count;
    welded.shown_as = welded.charts + count;
    welded.shown = welded.shown_as + count;
    welded.shape = welded.shown + count;
    welded.kept = welded.shape + whole->index_count;
    welded.are_hidden = (bool *)(welded.kept + whole->index_count);
    TG_TRY(find_spots(source, model, &welded));
    weld_spots(&welded);
    for (int level = 0; level < TG_MESH_LEVELS; level++)
        TG_TRY(add_level(source->host, &welded, level, &source->mesh, &model->levels[level]));
    return THRONG_OK;
}

throng_status tg_make_levels(tg_source *source, tg_model *model) {
    tg_host *host = source->host;
    tg_source_mesh whole = source->mesh, *all = &source->mesh;
    size_t corners = 0;
    for (int level = 0; level < TG_MESH_LEVELS; level++) corners += (size_t)3 * aims[level].most;
    *all = (tg_source_mesh){.vertices = tg_alloc(host, corners, sizeof *all->vertices),
                            .indices = tg_alloc(host, corners, sizeof *all->indices)};
    // Room for every array of a weld. There are no more vertices than indices.
    void *scratch = tg_alloc(host, whole.index_count,
                             sizeof(spot) + sizeof(vec3s) + sizeof(float) + 7 * sizeof(uint32_t) +
                                 sizeof(bool));
    throng_status status = all->vertices && all->indices && scratch
                               ? add_levels(source, &whole, scratch, model)
                               : THRONG_OUT_OF_MEMORY;
    tg_free(host, scratch);
    tg_free_source_mesh(host, &whole);

    model->indices = all->indices;
    all->indices = NULL;
    model->index_count = all->index_count;
    model->vertex_count = all->vertex_count;
    return status;
}
