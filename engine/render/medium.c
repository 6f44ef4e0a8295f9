#include "render/medium.h"

#include "render/daylight.h"
#include "render/heavens.h"
#include "render/noise.h"
#include "render/shader.h"

throng_status tg_create_medium(tg_stage *stage, tg_medium *medium) {
    tg_host *host = &stage->host;
    TG_TRY(tg_create_noise_texture(host, TG_UNIT_NOISE, &medium->noise));
    TG_TRY(tg_create_noise_texture(host, TG_UNIT_SOLID_NOISE, &medium->solid_noise));
    // Shafts are soft and nearly upright, so few rows are enough.
    int scale = stage->def.scenery_detail < 1 ? 1 : 2;
    medium->caustics = tg_create_target(TG_UNIT_CAUSTICS, GL_RGBA8, 192 * scale, 192 * scale);
    medium->shafts = tg_create_target(TG_UNIT_SHAFTS, GL_RGBA8, 192 * scale, 64 * scale);
    glGenVertexArrays(1, &medium->no_vertices);
    TG_TRY(tg_build_program(host, TG_DRAWS, "", "screen caustics", &medium->caustics_program));
    TG_TRY(tg_build_program(host, TG_DRAWS, "", "screen light shafts", &medium->shafts_program));
    TG_TRY(tg_create_hollows(stage, &medium->hollows));
    medium->has_heavens = stage->look.medium == THRONG_AIR && throng_get_clock(stage->world).size;
    if (medium->has_heavens) TG_TRY(tg_create_stars(host, &medium->stars));
    return tg_build_program(host, TG_DRAWS, "",
                            medium->has_heavens
                                ? "screen light clouds heavens moon milky_way backdrop"
                                : "screen light clouds backdrop",
                            &medium->backdrop_program);
}

void tg_destroy_medium(const tg_medium *medium) {
    glDeleteTextures(1, &medium->noise);
    glDeleteTextures(1, &medium->solid_noise);
    tg_destroy_target(&medium->caustics);
    tg_destroy_target(&medium->shafts);
    glDeleteProgram(medium->caustics_program);
    glDeleteProgram(medium->shafts_program);
    glDeleteProgram(medium->backdrop_program);
    glDeleteVertexArrays(1, &medium->no_vertices);
    tg_destroy_stars(&medium->stars);
    tg_destroy_hollows(&medium->hollows);
}

static void fill(const tg_medium *medium, GLuint program) {
    glUseProgram(program);
    glBindVertexArray(medium->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void tg_light_medium(const tg_medium *medium, const tg_sight *sight) {
    tg_bind_texture(TG_UNIT_NOISE, medium->noise);
    tg_bind_texture(TG_UNIT_SOLID_NOISE, medium->solid_noise);
    if (sight->block.caustics > 0) {
        tg_draw_into(&medium->caustics);
        fill(medium, medium->caustics_program);
    }
    if (sight->block.shafts > 0) {
        tg_draw_into(&medium->shafts);
        fill(medium, medium->shafts_program);
    }
    tg_bind_texture(TG_UNIT_CAUSTICS, medium->caustics.texture);
    tg_bind_texture(TG_UNIT_SHAFTS, medium->shafts.texture);
}

void tg_draw_backdrop(const tg_stage *stage, const tg_medium *medium, const tg_sight *sight) {
    tg_observer observer;
    if (!medium->has_heavens || !tg_observe_stage(stage, &observer)) {
        fill(medium, medium->backdrop_program);
        return;
    }
    tg_heavens heavens = tg_find_heavens(&observer, &sight->block);
    tg_use_heavens(medium->backdrop_program, &heavens);
    fill(medium, medium->backdrop_program);
    // Every ray of an orthographic camera meets the same point of the sky.
    if (sight->block.parallel || sight->block.true_sun.y > 0) return;
    tg_use_heavens(medium->stars.program, &heavens);
    tg_draw_stars(&medium->stars);
}
