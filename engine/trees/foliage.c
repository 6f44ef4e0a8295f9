#include "trees/foliage.h"

#include "sim/inspect.h"
#include "sim/world.h"

throng_status tg_start_trees(throng_world *world) {
    size_t words = (world->forest.edible_leaves + 3) / 4;
    return words ? tg_device_share(&world->device, TG_BUFFER_foliage, 4 * words) : THRONG_OK;
}

throng_status tg_publish_foliage(throng_world *world) {
    tg_drawable *buffer = world->device.drawables[TG_BUFFER_foliage];
    return buffer ? tg_interop_publish_buffer(buffer, world->forest.edible_leaves) : THRONG_OK;
}

uint32_t throng_foliage_buffer(const throng_world *world) {
    const tg_drawable *buffer = world ? world->device.drawables[TG_BUFFER_foliage] : NULL;
    return buffer ? tg_drawable_gl_name(buffer) : 0;
}

throng_status tg_download_bites(throng_world *world, size_t first, size_t count, uint8_t *bites) {
    if (!count) return THRONG_OK;
    tg_sim_device *device = &world->device;
    TG_TRY(tg_interop_acquire(device->interop));
    return tg_device_release_after(
        device, tg_buffer_read(device->buffers[TG_BUFFER_foliage], first, count, bites));
}

static uint32_t edible_leaves(const tg_planted *tree) {
    return tree->def.bites ? tree->def.form.leaves : 0;
}

static void count_tree(const tg_planted *tree, const uint8_t *taken, throng_foliage *sum) {
    uint32_t leaves = edible_leaves(tree), whole = tree->def.bites, left = 0;
    for (uint32_t i = 0; i < leaves; i++) {
        left += whole - taken[i];
        sum->leaves_left += taken[i] < whole;
    }
    sum->bites += leaves * whole;
    sum->bites_left += left;
    sum->leaves += leaves;
    sum->trees += leaves != 0;
    sum->trees_left += left != 0;
}

throng_status throng_count_foliage(throng_world *world, throng_tree tree, throng_foliage *foliage) {
    TG_TRY(tg_require_result(world, foliage));
    const tg_forest *forest = &world->forest;
    if (tree.id > forest->tree_count)
        return TG_FAIL(&world->host, THRONG_STALE_HANDLE, "tree: there is no tree %u; there are %u",
                       tree.id, forest->tree_count);
    *foliage = (throng_foliage){0};
    if (!forest->edible_leaves) return THRONG_OK;
    const tg_planted *first = forest->trees + (tree.id ? tree.id - 1 : 0);
    const tg_planted *end = tree.id ? first + 1 : first + forest->tree_count;
    uint32_t count = tree.id ? edible_leaves(first) : forest->edible_leaves;
    uint8_t *taken = tg_alloc(&world->host, count + 1, 1);
    if (!taken) return THRONG_OUT_OF_MEMORY;
    throng_status status = tg_download_bites(world, first->first_leaf, count, taken);
    for (const tg_planted *at = first; status == THRONG_OK && at < end; at++)
        count_tree(at, taken + at->first_leaf - first->first_leaf, foliage);
    tg_free(&world->host, taken);
    return status;
}

throng_status tg_set_bites(throng_world *world, const uint8_t *taken) {
    return tg_device_upload(&world->device, TG_BUFFER_foliage, taken, world->forest.edible_leaves);
}
