#include "render/lift.h"

#include "render/shader.h"
#include "render/texture.h"
#include "throng/fields.h"

throng_status tg_create_lift(tg_stage *stage, GLuint heights, tg_lift *lift) {
    throng_terrain_view view = throng_get_terrain_view(stage->world);
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    if ((uint64_t)view.columns * view.rows > (uint64_t)most)
        return TG_FAIL(&stage->host, THRONG_LIMIT,
                       "the lifted terrain is %u by %u samples, and %s can draw at most %d; give "
                       "the fields that lift it larger cells",
                       view.columns, view.rows, glGetString(GL_RENDERER), most);
    for (throng_field field = {1}; field.id <= throng_field_count(stage->world); field.id++) {
        throng_field_def def = throng_get_field_def(stage->world, field);
        *(def.lifts_ground > 0 ? &lift->tallest : &lift->deepest) +=
            (float)fabs(def.lifts_ground * def.max);
    }
    lift->revision = view.revision - 1;
    lift->samples = tg_create_texture(TG_UNIT_RECORDS);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32I, view.gl_buffer);
    glGenFramebuffers(1, &lift->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, lift->framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, heights, 0);
    return tg_build_program(&stage->host, TG_DRAWS, "", "screen lifted_heights", &lift->program);
}

void tg_destroy_lift(const tg_lift *lift) {
    glDeleteProgram(lift->program);
    glDeleteTextures(1, &lift->samples);
    glDeleteFramebuffers(1, &lift->framebuffer);
}

void tg_refresh_lift(const tg_stage *stage, tg_lift *lift) {
    throng_terrain_view view = throng_get_terrain_view(stage->world);
    if (view.revision == lift->revision) return;
    lift->revision = view.revision;
    tg_draw_into(&(tg_target){0, lift->framebuffer, (GLsizei)view.columns, (GLsizei)view.rows});
    tg_bind_texture(TG_UNIT_RECORDS, lift->samples);
    glUseProgram(lift->program);
    glUniform1i(glGetUniformLocation(lift->program, "columns"), (GLint)view.columns);
    glUniform1f(glGetUniformLocation(lift->program, "unit"), (float)view.unit);
    glColorMaski(0, GL_TRUE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}
