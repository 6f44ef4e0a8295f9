// The renderer's public calls, and the frame as a list of passes.
#include "render/agents.h"
#include "render/checks.h"
#include "render/daylight.h"
#include "render/fixtures.h"
#include "render/gl_state.h"
#include "render/ground.h"
#include "render/medium.h"
#include "render/overlays.h"
#include "render/particles.h"
#include "render/props.h"
#include "render/raster_trial.h"
#include "render/shadows.h"
#include "render/smoothing.h"
#include "render/stopwatch.h"
#include "render/town/town.h"
#include "render/trees.h"

#include <string.h>

struct throng_renderer {
    tg_stage stage;
    tg_pen pen;
    tg_medium medium;
    tg_ground ground;
    tg_props props;
    tg_trees trees;
    tg_townscape town;
    tg_fixtures fixtures;
    tg_agents agents;
    tg_overlays overlays;
    tg_particles particles;
    tg_shadows shadows;
    tg_smoothing smoothing;
    tg_stopwatch watch;
    GLuint sight_buffer;
    bool drew_agents;
    uint64_t scenery_triangles;
};

throng_renderer_def throng_default_renderer_def(void) {
    return (throng_renderer_def){.size = sizeof(throng_renderer_def),
                                 .agent_detail = 1,
                                 .scenery_detail = 1,
                                 .shadows = THRONG_SHADOWS_MEDIUM,
                                 .triangle_budget = 3000000};
}

const char *throng_level_name(throng_level level) {
    static const char *const names[THRONG_LEVELS] = {"full", "simple", "coarse", "impostor",
                                                     "speck"};
    return (unsigned)level < THRONG_LEVELS ? names[level] : "unknown";
}

static throng_status read_stage(tg_stage *stage, const throng_world *world,
                                const throng_renderer_def *def) {
    tg_host *host = &stage->host;
    if (!world) return TG_FAIL(host, THRONG_INVALID_ARGUMENT, "the world is null");
    stage->world = world;
    stage->bounds = throng_get_world_def(world);
    TG_TRY(tg_host_init(host, &stage->bounds.hooks));
    for (uint32_t id = 1; id <= throng_species_count(world); id++)
        stage->walkers |= throng_get_species_def(world, (throng_species){id}).moves == THRONG_WALK;
    stage->has_town = throng_get_town(world).buildings > 0;
    stage->def = throng_default_renderer_def();
    if (def) TG_TRY(tg_read_def(host, "throng_renderer_def", &stage->def, def));
    stage->look = throng_look_for_world(world);
    throng_viewpoint overview = stage->look.cameras[0];
    if (stage->def.look) TG_TRY(tg_read_def(host, "throng_look", &stage->look, stage->def.look));
    if (!stage->look.camera_count) stage->look.cameras[0] = overview;
    return tg_check_drawing(host, &stage->def, &stage->look);
}

throng_status throng_check_look(const throng_world *world, const throng_look *look,
                                throng_error *error) {
    tg_stage stage = {0};
    throng_renderer_def def = throng_default_renderer_def();
    def.look = look;
    throng_status status = read_stage(&stage, world, &def);
    if (status == THRONG_OK) status = tg_check_models(&stage);
    if (error) *error = stage.host.error;
    return status;
}

static throng_status set_stage(tg_stage *stage, const throng_world *world,
                               const throng_renderer_def *def) {
    tg_host *host = &stage->host;
    TG_TRY(read_stage(stage, world, def));
    if (!throng_get_view(world).gl_buffer)
        return TG_FAIL(host, THRONG_WRONG_STATE,
                       "the world has nothing in GL to draw; start it with a gl_loader first");

    // Under EGL, GLEW finds every GL function and then complains that there is no GLX.
    GLenum loaded = glewInit();
    if ((loaded != GLEW_OK && loaded != GLEW_ERROR_NO_GLX_DISPLAY) || !GLEW_VERSION_3_3)
        return TG_FAIL(host, THRONG_GL_ERROR,
                       "the renderer needs OpenGL 3.3; make the world's context current");
    stage->modern = GLEW_VERSION_4_3 && !stage->def.plain_gl;
    return THRONG_OK;
}

static throng_status take_up_pen(tg_stage *stage, tg_pen *pen) {
    throng_raster wanted = stage->def.raster;
    bool is_possible = stage->modern && tg_can_raster();
    *pen = (tg_pen){.host = &stage->host, .computes = wanted == THRONG_RASTER_COMPUTE};
    stage->pen = pen;
    if (pen->computes && !is_possible)
        return TG_FAIL(pen->host, THRONG_GL_ERROR,
                       "raster: THRONG_RASTER_COMPUTE needs OpenGL 4.3 with 24 textures to a "
                       "compute shader, and no plain_gl; use THRONG_RASTER_AUTO");
    if (wanted == THRONG_RASTER_AUTO && is_possible)
        TG_TRY(tg_try_raster(pen->host, &pen->computes));
    return pen->computes ? tg_create_raster(pen->host, &pen->raster) : THRONG_OK;
}

static throng_status create_parts(throng_renderer *renderer) {
    tg_stage *stage = &renderer->stage;
    TG_TRY(take_up_pen(stage, &renderer->pen));
    tg_create_shadows(stage, &renderer->shadows);
    TG_TRY(tg_create_medium(stage, &renderer->medium));
    TG_TRY(tg_create_agents(stage, &renderer->agents));
    // Rails are spaced for those who climb them.
    stage->shortest_climber = renderer->agents.species.shortest_climber;
    TG_TRY(tg_create_ground(stage, &renderer->ground));
    TG_TRY(tg_create_props(stage, &renderer->props));
    TG_TRY(tg_create_trees(stage, &renderer->trees));
    TG_TRY(tg_create_townscape(stage, &renderer->town));
    TG_TRY(tg_create_particles(stage, &renderer->particles));
    glGenBuffers(1, &renderer->sight_buffer);
    if (glGetError() != GL_OUT_OF_MEMORY) return THRONG_OK;
    return TG_FAIL(&stage->host, THRONG_OUT_OF_MEMORY,
                   "%s has too little memory to draw this world; use fewer agents or solids",
                   glGetString(GL_RENDERER));
}

// On failure *made is null, and the stage's host has the message.
static throng_status create_on(tg_stage *stage, throng_renderer **made, bool *computes) {
    throng_renderer *renderer = tg_alloc(&stage->host, 1, sizeof *renderer);
    if (!renderer) return THRONG_OUT_OF_MEMORY;
    renderer->stage = *stage;
    tg_gl_state found;
    tg_gl_borrow(&found, stage->modern);
    throng_status status = create_parts(renderer);
    tg_gl_restore(&found);
    stage->host = renderer->stage.host;
    *computes = renderer->pen.computes;
    if (status != THRONG_OK) throng_renderer_destroy(renderer);
    *made = status == THRONG_OK ? renderer : NULL;
    return status;
}

static throng_status create_with_fallback(tg_stage *stage, throng_renderer **made) {
    tg_stage second = *stage;
    bool computes = false;
    throng_status status = create_on(stage, made, &computes);
    if (status != THRONG_GL_ERROR || !computes || stage->def.raster != THRONG_RASTER_AUTO)
        return status;
    tg_log(&stage->host, THRONG_LOG_WARNING,
           "the compute rasterizer cannot be built, so GL's own will draw");
    *stage = second;
    stage->def.raster = THRONG_RASTER_FIXED;
    return create_on(stage, made, &computes);
}

throng_status throng_renderer_create(const throng_world *world, const throng_renderer_def *def,
                                     throng_renderer **renderer, throng_error *error) {
    tg_stage stage = {0};
    if (renderer) *renderer = NULL;
    throng_status status =
        renderer ? set_stage(&stage, world, def)
                 : TG_FAIL(&stage.host, THRONG_INVALID_ARGUMENT, "`renderer` is null");
    if (status == THRONG_OK) status = create_with_fallback(&stage, renderer);
    if (error) *error = stage.host.error;
    return status;
}

void throng_renderer_destroy(throng_renderer *renderer) {
    if (!renderer) return;
    tg_destroy_overlays(&renderer->stage, &renderer->overlays);
    tg_destroy_agents(&renderer->stage, &renderer->agents);
    tg_destroy_fixtures(&renderer->stage, &renderer->fixtures);
    tg_destroy_props(&renderer->stage, &renderer->props);
    tg_destroy_trees(&renderer->stage, &renderer->trees);
    tg_destroy_townscape(&renderer->stage, &renderer->town);
    tg_destroy_ground(&renderer->ground);
    tg_destroy_medium(&renderer->medium);
    tg_destroy_particles(&renderer->particles);
    tg_destroy_shadows(&renderer->shadows);
    tg_destroy_smoothing(&renderer->smoothing);
    tg_destroy_pen(&renderer->pen);
    tg_destroy_stopwatch(&renderer->watch);
    glDeleteBuffers(1, &renderer->sight_buffer);
    tg_host host = renderer->stage.host;
    tg_free(&host, renderer);
}

const char *throng_renderer_message(const throng_renderer *renderer) {
    return renderer ? renderer->stage.host.error.message : "the renderer is null";
}

throng_frame throng_default_frame(const throng_renderer *renderer) {
    throng_frame frame = {
        .size = sizeof frame,
        .camera = {.eye = {0, 0, 1}, .up = {0, 1, 0}, .fov = 1},
        .clear_depth = true,
        .agents = true,
        .scenery = true,
        .backdrop = true,
        .fixtures = true,
        .particles = true,
    };
    if (!renderer) return frame;
    throng_viewpoint from = renderer->stage.look.cameras[0];
    frame.camera.eye = from.eye;
    frame.camera.target = from.target;
    frame.camera.fov = from.fov;
    frame.cut = from.cut;
    return frame;
}

static void send_sight(const throng_renderer *renderer, const tg_sight_block *block) {
    glBindBufferBase(GL_UNIFORM_BUFFER, TG_BLOCK_SIGHT, renderer->sight_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
}

static bool growth_casts(const throng_renderer *renderer) {
    return renderer->stage.def.shadows > THRONG_SHADOWS_LOW;
}

static void cast_shadows(throng_renderer *renderer, const throng_frame *frame,
                         const tg_sight *sight) {
    const tg_shadows *shadows = &renderer->shadows;
    for (int map = 0; map < shadows->map_count; map++) {
        const tg_sight *sun = &shadows->maps[map].sight;
        tg_sight_block block = sight->block;
        memcpy(block.to_clip, sun->block.to_clip, sizeof block.to_clip);
        block.shadow_texel = sun->block.shadow_texel;
        send_sight(renderer, &block);
        tg_begin_shadow_map(&renderer->pen, shadows, map);
        if (map == TG_NEAR_MAP && renderer->drew_agents) tg_draw_agent_shadows(&renderer->agents);
        if (!frame->scenery) continue;
        tg_draw_ground_shadow(&renderer->stage, &renderer->ground, sun);
        tg_draw_town_shadows(&renderer->town, sun);
        tg_draw_prop_shadows(&renderer->props, sun, map == TG_NEAR_MAP && growth_casts(renderer));
        tg_draw_trees(&renderer->trees, sun, TG_TREE_SHADOWS);
    }
    tg_end_shadow_maps(&renderer->pen, shadows);
    send_sight(renderer, &sight->block);
}

static void cast_shade(throng_renderer *renderer, const throng_frame *frame,
                       const tg_sight *sight) {
    tg_draw_into(&renderer->shadows.shade);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){1, 1, 1, 1});
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_COLOR);
    if (frame->scenery) tg_draw_prop_shade(&renderer->props, sight, growth_casts(renderer));
    if (frame->scenery) tg_draw_trees(&renderer->trees, sight, TG_TREE_SHADE);
    if (renderer->drew_agents && (frame->scenery || renderer->stage.walkers))
        tg_draw_agent_shade(&renderer->agents, sight, &renderer->shadows.shade);
    glDisable(GL_BLEND);
    tg_bind_texture(TG_UNIT_SHADE, renderer->shadows.shade.texture);
}

// Whether nothing of the game's will be left in the viewport.
static bool fills_viewport(const throng_frame *frame) {
    return frame->backdrop && frame->clear_depth;
}

static void enter_picture(const throng_frame *frame, const tg_sight *sight, const tg_gl_state *game,
                          bool clears) {
    tg_gl_restore_target(game);
    tg_gl_restore_clipping(game);
    glEnable(GL_SCISSOR_TEST);
    glScissor(game->viewport[0], game->viewport[1], game->viewport[2], game->viewport[3]);
    if (clears)
        glClearBufferfv(GL_DEPTH, 0, (const GLfloat[]){frame->reversed_depth ? 0.0F : 1.0F});
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(frame->reversed_depth ? GL_GEQUAL : GL_LEQUAL);
    glFrontFace(sight->mirrored ? GL_CW : GL_CCW);
    if (frame->linear) glEnable(GL_FRAMEBUFFER_SRGB);
}

// Specks blend with each other, so their depth is written only after all their colour.
static void write_speck_depth(throng_renderer *renderer, const tg_sight *sight) {
    tg_sight_block block = sight->block;
    block.least_cover = 0.3F;
    send_sight(renderer, &block);
    glColorMaski(0, GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    tg_draw_specks(&renderer->agents, sight);
    glDepthMask(GL_FALSE);
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// Streets and floors lie on the ground, and must win over it. A cut may lay a cellar open.
static void draw_ground(throng_renderer *renderer, const throng_frame *frame,
                        const tg_sight *sight) {
    if (renderer->stage.has_town) {
        if (sight->block.cut_height < sight->block.bottom + renderer->ground.lowest) return;
        tg_push_back(&renderer->pen, true, frame->reversed_depth);
    }
    renderer->scenery_triangles += tg_draw_ground(&renderer->stage, &renderer->ground, sight);
    tg_push_back(&renderer->pen, false, frame->reversed_depth);
    tg_lap(&renderer->watch, THRONG_DRAW_GROUND);
}

static void draw_scenery(throng_renderer *renderer, const throng_frame *frame,
                         const tg_sight *sight) {
    renderer->scenery_triangles += tg_draw_props(&renderer->props, sight);
    tg_lap(&renderer->watch, THRONG_DRAW_PROPS);
    // Fixed pixels are dear, so trees hide what they can of the ground. Computed ones are cheap
    // enough that it is better to keep the GPU busy while the host picks the trees.
    if (renderer->pen.computes) draw_ground(renderer, frame, sight);
    renderer->scenery_triangles += tg_draw_trees(&renderer->trees, sight, TG_TREE_PICTURE);
    tg_lap(&renderer->watch, THRONG_DRAW_TREES);
    if (!renderer->pen.computes) draw_ground(renderer, frame, sight);
}

static void draw_solid_things(throng_renderer *renderer, const throng_frame *frame,
                              const tg_sight *sight) {
    if (frame->scenery)
        renderer->scenery_triangles = tg_draw_town(&renderer->town, sight, frame->reversed_depth);
    tg_lap(&renderer->watch, THRONG_DRAW_TOWN);
    if (renderer->drew_agents) tg_draw_bodies(&renderer->agents);
    tg_lap(&renderer->watch, THRONG_DRAW_BODIES);
    if (frame->scenery) draw_scenery(renderer, frame, sight);
}

static void begin_blending(void) {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_sky(throng_renderer *renderer, const tg_sight *sight) {
    glDepthMask(GL_FALSE);
    tg_draw_backdrop(&renderer->stage, &renderer->medium, sight);
    tg_draw_starlight(&renderer->stage, &renderer->medium, sight);
    glDisable(GL_BLEND);
    tg_lap(&renderer->watch, THRONG_DRAW_SKY);
}

// Leaves blending on, as the next does.
static void draw_picture(throng_renderer *renderer, const throng_frame *frame,
                         const tg_sight *sight) {
    draw_solid_things(renderer, frame, sight);
    if (frame->backdrop) draw_sky(renderer, sight);
    begin_blending();
    if (!renderer->drew_agents) return;
    tg_draw_specks(&renderer->agents, sight);
    tg_draw_cards(&renderer->agents);
}

static tg_raster_view view_for_raster(const throng_frame *frame, const tg_sight *sight,
                                      const tg_gl_state *game, bool has_samples) {
    bool reversed = frame->reversed_depth;
    float least_z = game->clip_depth == GL_ZERO_TO_ONE ? 0 : -1;
    return (tg_raster_view){.width = game->viewport[2],
                            .height = game->viewport[3],
                            .farthest_z = sight->block.farthest_z,
                            .nearest_z = reversed ? 1 : least_z,
                            .farthest_depth = (float)game->panes->depth_range[!reversed],
                            .nearest_depth = (float)game->panes->depth_range[reversed],
                            .mirrored = sight->mirrored,
                            .has_samples = has_samples};
}

// Specks and dust join the samples only if nothing of the game's can lie among them.
static bool computes_all(const throng_renderer *renderer, const throng_frame *frame,
                         const tg_sight *sight) {
    if (!renderer->pen.computes || !fills_viewport(frame)) return false;
    // A few specks blend better as points, but those would be drawn over the dust.
    bool has_mist = frame->particles && renderer->particles.mist_program;
    return !renderer->drew_agents ||
           (has_mist ? tg_can_splat : tg_suits_splats)(&renderer->agents.splats, sight);
}

static void compute_picture(throng_renderer *renderer, const throng_frame *frame,
                            const tg_sight *sight, tg_raster_view view) {
    tg_agents *agents = &renderer->agents;
    bool is_whole = fills_viewport(frame);
    bool joins_specks = renderer->drew_agents && computes_all(renderer, frame, sight);
    if (frame->backdrop && !is_whole) draw_sky(renderer, sight);
    tg_begin_raster_picture(&renderer->pen.raster, view);
    tg_lap(&renderer->watch, THRONG_DRAW_FINISH);
    draw_solid_things(renderer, frame, sight);
    if (renderer->drew_agents) tg_draw_cards(agents);
    tg_lap(&renderer->watch, THRONG_DRAW_FAR_AGENTS);
    if (is_whole) tg_draw_backdrop(&renderer->stage, &renderer->medium, sight);
    tg_lap(&renderer->watch, THRONG_DRAW_SKY);
    if (joins_specks) tg_draw_specks(agents, sight);
    tg_lap(&renderer->watch, THRONG_DRAW_FAR_AGENTS);
    if (frame->particles) tg_draw_mist(&renderer->stage, &renderer->particles);
    tg_lap(&renderer->watch, THRONG_DRAW_PARTICLES);
    glDepthMask(GL_TRUE);
    if (is_whole) glDepthFunc(GL_ALWAYS);
    tg_end_raster_picture(&renderer->pen.raster);
    glDepthFunc(frame->reversed_depth ? GL_GEQUAL : GL_LEQUAL);
    tg_lap(&renderer->watch, THRONG_DRAW_FINISH);

    glDepthMask(GL_FALSE);
    if (is_whole) tg_draw_starlight(&renderer->stage, &renderer->medium, sight);
    tg_lap(&renderer->watch, THRONG_DRAW_SKY);
    begin_blending();
    if (renderer->drew_agents && !joins_specks) tg_draw_specks(agents, sight);
}

static void draw_over_picture(throng_renderer *renderer, const throng_frame *frame,
                              const tg_sight *sight) {
    if (renderer->drew_agents && frame->speck_depth) write_speck_depth(renderer, sight);
    tg_lap(&renderer->watch, THRONG_DRAW_FAR_AGENTS);
    if (frame->particles) tg_draw_particles(&renderer->stage, &renderer->particles);
    tg_lap(&renderer->watch, THRONG_DRAW_PARTICLES);
    tg_draw_stripes(&renderer->props, frame->reversed_depth);
    glDepthMask(GL_TRUE);
}

static throng_status draw_passes(throng_renderer *renderer, const throng_frame *frame,
                                 const tg_gl_state *game) {
    tg_stage *stage = &renderer->stage;
    tg_shadows *shadows = &renderer->shadows;
    tg_sight sight;
    TG_TRY(tg_aim(stage, frame, game->viewport, game->clip_depth == GL_ZERO_TO_ONE, &sight));
    tg_place_ground(stage, &renderer->ground, &sight);
    tg_place_hollows(&renderer->medium.hollows, &sight);
    tg_place_shadows(stage, shadows, &sight);
    tg_place_town(stage, frame, &sight);
    const tg_sight *sun = shadows->map_count ? &shadows->maps[TG_NEAR_MAP].sight : NULL;
    TG_TRY(tg_place_fixtures(stage, &renderer->fixtures, &renderer->town.lots, frame, &sight, sun));
    TG_TRY(tg_set_loose_props(&renderer->props, &renderer->fixtures.pieces, &sight));
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    tg_pen *pen = &renderer->pen;
    // The compute rasterizer has samples of its own, which do if they need no depth of the game's.
    bool smooths = frame->antialias && samples <= 1 && !(pen->computes && fills_viewport(frame));
    if (smooths) TG_TRY(tg_fit_smoothing(stage, &renderer->smoothing, frame, game));
    pen->status = THRONG_OK;
    if (pen->computes)
        TG_TRY(tg_fit_raster(pen->host, &pen->raster, game->viewport[2], game->viewport[3]));

    tg_reset_stopwatch(&renderer->watch, frame->timed);
    send_sight(renderer, &sight.block);
    tg_refresh_ground(stage, &renderer->ground);
    tg_lap(&renderer->watch, THRONG_DRAW_FIELDS);
    tg_light_town(stage, &renderer->town, &sight);
    tg_lap(&renderer->watch, THRONG_DRAW_TOWN);
    renderer->drew_agents = frame->agents && sight.agents.count;
    if (frame->particles)
        tg_choose_particles(stage, &renderer->particles, computes_all(renderer, frame, &sight));
    if (renderer->drew_agents) tg_choose_agents(stage, &renderer->agents, &sight);
    tg_lap(&renderer->watch, THRONG_DRAW_CULLING);
    tg_light_medium(&renderer->medium, &sight);
    tg_lap(&renderer->watch, THRONG_DRAW_SKY);
    cast_shadows(renderer, frame, &sight);
    tg_lap(&renderer->watch, THRONG_DRAW_SHADOWS);
    cast_shade(renderer, frame, &sight);
    tg_lap(&renderer->watch, THRONG_DRAW_SHADE);
    tg_count_density(stage, &renderer->overlays, &sight.agents);

    bool overwrites = pen->computes && fills_viewport(frame);
    enter_picture(frame, &sight, game, frame->clear_depth && !overwrites);
    glBindVertexArray(renderer->medium.no_vertices);
    if (smooths) tg_begin_smoothing(&renderer->smoothing, frame, game);
    tg_lap(&renderer->watch, THRONG_DRAW_FINISH);
    if (pen->computes)
        compute_picture(renderer, frame, &sight,
                        view_for_raster(frame, &sight, game, frame->antialias || samples > 1));
    else
        draw_picture(renderer, frame, &sight);
    draw_over_picture(renderer, frame, &sight);
    glBindVertexArray(renderer->medium.no_vertices);
    if (smooths) tg_end_smoothing(&renderer->smoothing, frame, game);
    tg_draw_overlays(stage, &renderer->overlays, &sight, frame->reversed_depth);
    tg_lap(&renderer->watch, THRONG_DRAW_FINISH);
    TG_TRY(pen->status);
    return renderer->town.picks.status;
}

throng_status throng_draw(throng_renderer *renderer, const throng_frame *frame) {
    if (!renderer) return THRONG_INVALID_ARGUMENT;
    tg_stage *stage = &renderer->stage;
    throng_frame wanted = throng_default_frame(NULL);
    TG_TRY(tg_read_def(&stage->host, "throng_frame", &wanted, frame));
    TG_TRY(tg_check_frame(&stage->host, &wanted));
    if (throng_get_world_def(stage->world).capacity != stage->bounds.capacity)
        return TG_FAIL(&stage->host, THRONG_WRONG_STATE,
                       "the world has grown; make a new renderer");
    renderer->drew_agents = false;
    renderer->scenery_triangles = 0;
    tg_reset_stopwatch(&renderer->watch, false);
    GLint viewport[4] = {0};
    glGetIntegerv(GL_VIEWPORT, viewport);
    if (viewport[2] <= 0 || viewport[3] <= 0) return THRONG_OK; // as when a window is minimized
    TG_TRY(tg_check_framebuffer(&stage->host));

    tg_gl_state found;
    tg_gl_borrow(&found, stage->modern);
    throng_status status = draw_passes(renderer, &wanted, &found);
    tg_gl_restore(&found);
    return status;
}

throng_vec3 throng_drawn_size(const throng_renderer *renderer, throng_species species) {
    if (!renderer || !species.id || species.id > throng_species_count(renderer->stage.world))
        return (throng_vec3){0};
    const tg_species_row *row = &renderer->agents.species.rows[species.id - 1];
    vec3s size = glms_vec3_scale(row->size, row->length);
    return (throng_vec3){size.x, size.y, size.z};
}

throng_daylight throng_get_daylight(const throng_renderer *renderer) {
    return renderer ? tg_report_daylight(&renderer->stage) : (throng_daylight){0};
}

throng_status throng_get_star(throng_renderer *renderer, uint32_t number, throng_star *star) {
    return renderer ? tg_get_star(&renderer->stage, number, star) : THRONG_INVALID_ARGUMENT;
}

throng_draw_stats throng_get_draw_stats(throng_renderer *renderer) {
    if (!renderer) return (throng_draw_stats){0};
    throng_draw_stats stats = {.scenery_triangles = renderer->scenery_triangles,
                               .used_compute = renderer->stage.modern,
                               .raster = renderer->pen.computes ? THRONG_RASTER_COMPUTE
                                                                : THRONG_RASTER_FIXED};
    if (!renderer->drew_agents && !renderer->watch.laps) return stats;
    tg_gl_state found;
    tg_gl_borrow(&found, renderer->stage.modern);
    tg_draw_into(&renderer->shadows.shade); // counting may draw, which needs some whole framebuffer
    glBindBufferBase(GL_UNIFORM_BUFFER, TG_BLOCK_SIGHT, renderer->sight_buffer);
    tg_bind_texture(TG_UNIT_LAMPS, renderer->town.lamps.texture);
    if (renderer->drew_agents) tg_count_agents(&renderer->agents, &stats);
    tg_read_stopwatch(&renderer->watch, stats.part_ms);
    tg_gl_restore(&found);
    return stats;
}

throng_status throng_set_overlays(throng_renderer *renderer, throng_world *world,
                                  const throng_overlays *overlays, throng_route_map *route) {
    if (!renderer) return THRONG_INVALID_ARGUMENT;
    return tg_set_overlays(&renderer->stage, &renderer->overlays, world, overlays, route);
}
