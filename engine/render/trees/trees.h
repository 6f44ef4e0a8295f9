// Draws trees. The host culls them and sorts them by form and size in the picture, and each such
// batch is two draws: the limbs that are thick enough to see, and as many leaves as can be told
// apart. The fewer leaves are drawn, the larger each is.
#ifndef THRONG_RENDER_TREES_TREES_H
#define THRONG_RENDER_TREES_TREES_H

#include "render/trees/tree_forms.h"

typedef enum tg_tree_pass {
    TG_TREE_PICTURE,
    TG_TREE_SHADOWS,
    TG_TREE_SHADE,
    TG_TREE_PASSES
} tg_tree_pass;

enum { TG_LIMB_MESHES = 3, TG_LEAF_MESHES = 2 };

// Starts zeroed, and stays so in a world without trees.
typedef struct tg_trees {
    tg_pen *pen;
    tg_tree_forms forms;
    struct tg_drawn_tree *trees; // in groves, each from its largest down
    struct tg_grove *groves;
    uint32_t tree_count, grove_count;
    struct tg_tree_pick *picks; // scratch, as are the next two
    struct tg_tree_instance *instances;
    uint32_t *batch_ends;
    tg_mesh limb_meshes[TG_LIMB_MESHES], leaf_meshes[TG_LEAF_MESHES]; // each as for one part
    GLuint limb_programs[TG_TREE_PASSES], leaf_programs[TG_TREE_PASSES];
    GLuint vertex_array, indices, instance_buffer, foliage;
} tg_trees;

throng_status tg_create_trees(tg_stage *stage, tg_trees *trees);
void tg_destroy_trees(const tg_stage *stage, const tg_trees *trees);

// For shadows, `sight` is the shadow map's. Returns the triangles drawn.
uint64_t tg_draw_trees(tg_trees *trees, const tg_sight *sight, tg_tree_pass pass);

#endif
