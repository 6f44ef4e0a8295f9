#include "replay/tree_state.h"

#include "replay/description.h"
#include "sim/world.h"
#include "trees/foliage.h"

throng_status tg_capture_trees(throng_world *world, tg_tables *tables) {
    for (uint32_t i = 0; i < world->forest.tree_count; i++)
        TG_TRY(tg_append_rows(&world->host, tables, TG_TREES, &world->forest.trees[i].def, 1));
    return THRONG_OK;
}

throng_status tg_describe_trees(throng_world *world, const tg_tables *tables) {
    const throng_tree_def *rows = tables->of[TG_TREES].rows;
    for (size_t i = 0; i < tables->of[TG_TREES].count; i++) {
        throng_tree_def def = rows[i];
        def.size = sizeof def;
        TG_TRY(throng_add_tree(world, &def, NULL));
    }
    return THRONG_OK;
}

throng_status tg_capture_foliage(throng_world *world, tg_tables *tables) {
    size_t count = world->forest.edible_leaves;
    if (!count) return THRONG_OK;
    uint8_t *taken = tg_add_rows(&world->host, tables, TG_FOLIAGE, count);
    return taken ? tg_download_bites(world, 0, count, taken) : THRONG_OUT_OF_MEMORY;
}

throng_status tg_check_foliage(throng_world *world, const tg_tables *tables) {
    const tg_forest *forest = &world->forest;
    TG_TRY(tg_expect_rows(&world->host, tables, TG_FOLIAGE, forest->edible_leaves));
    const uint8_t *taken = tables->of[TG_FOLIAGE].rows;
    for (uint32_t i = 0; i < forest->tree_count; i++) {
        const tg_planted *tree = forest->trees + i;
        for (uint32_t leaf = 0; tree->def.bites && leaf < tree->def.form.leaves; leaf++)
            if (taken[tree->first_leaf + leaf] > tree->def.bites)
                return TG_FAIL(&world->host, THRONG_BAD_FILE,
                               "a leaf of tree %u has lost more bites than it had", i + 1);
    }
    return THRONG_OK;
}

throng_status tg_upload_foliage(throng_world *world, const tg_tables *tables) {
    return tg_set_bites(world, tables->of[TG_FOLIAGE].rows);
}
