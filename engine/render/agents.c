#include "render/agents.h"

#include "render/bodies.h"
#include "render/gl_state.h"
#include "render/shader.h"

#include <stdio.h>
#include <string.h>

enum { TEXEL_BYTES = 16 };

static const double beast_radii = 4, person_radii = 8.6; // the usual lengths

static throng_status build_models(tg_stage *stage, tg_agents *agents) {
    tg_builder builder = {.host = &stage->host};
    tg_cast *cast = &agents->cast;
    bool used[THRONG_BODIES] = {0};
    // A world with no species still gets one model, so that no array in a shader is empty.
    for (uint32_t i = 0; i == 0 || i < throng_species_count(stage->world); i++)
        used[stage->look.species[i].body] = true;
    for (throng_body body = 0; body < THRONG_BODIES; body++) {
        if (!used[body]) continue;
        for (int level = 0; level < TG_MESH_LEVELS; level++)
            cast->meshes[cast->model_count][level] = tg_build_body(&builder, body, level);
        agents->models[body] = cast->model_count++;
    }
    agents->beast_models = cast->model_count - used[THRONG_BODY_PERSON];
    throng_status status = tg_upload_meshes(&builder, &agents->meshes);
    tg_free_builder(&builder);
    return status;
}

static throng_status write_defines(tg_stage *stage, tg_agents *agents) {
    tg_cast *cast = &agents->cast;
    uint32_t at[THRONG_ATTRIBUTE_BANK + 1];
    for (throng_attribute_name name = 0; name < TG_COUNT(at); name++)
        at[name] = throng_get_attribute(stage->world, name).offset;
    uint32_t texels =
        throng_get_attribute(stage->world, THRONG_ATTRIBUTE_POSITION).stride / TEXEL_BYTES;
    GLint most_texels = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most_texels);
    if ((uint64_t)cast->capacity * texels > (uint64_t)most_texels)
        return TG_FAIL(&stage->host, THRONG_LIMIT,
                       "%s can draw %u agents, and the world has room for %u; lower its capacity",
                       glGetString(GL_RENDERER), (uint32_t)most_texels / texels, cast->capacity);

    snprintf(cast->defines, sizeof cast->defines,
             "const int TEXELS = %u, POSITION_AT = %u, ID_AT = %u, STEP_AT = %u, PHASE_AT = %u,\n"
             "HEADING_AT = %u, SPECIES_AT = %u, STATE_AT = %u, CLIP_AT = %u, BANK_AT = %u,\n"
             "GONE = %d, SPRINT = %d, MAX_SPECIES = %d, MODELS = %u, MAX_MODELS = %d,\n"
             "SIZES = %d, LEVELS = %d, FULL_FROM = %d, SIMPLE_FROM = %d, COARSE_FROM = %d;\n"
             "const int IDLE = %d, CLIMB_UP = %d, CLIMB_OVER = %d, CLIMB_DOWN = %d, JUMP = %d;\n"
             "#define LISTS_POINTS %d\n#define BEAST_MODELS %u\n#define PEOPLE %d\n",
             texels, at[THRONG_ATTRIBUTE_POSITION], at[THRONG_ATTRIBUTE_ID],
             at[THRONG_ATTRIBUTE_STEP], at[THRONG_ATTRIBUTE_PHASE], at[THRONG_ATTRIBUTE_HEADING],
             at[THRONG_ATTRIBUTE_SPECIES], at[THRONG_ATTRIBUTE_STATE], at[THRONG_ATTRIBUTE_CLIP],
             at[THRONG_ATTRIBUTE_BANK], THRONG_STATE_GONE, THRONG_CLIP_SPRINT, THRONG_MAX_SPECIES,
             cast->model_count, TG_MAX_MODELS, TG_SIZES, TG_MESH_LEVELS, TG_FULL_FROM,
             TG_SIMPLE_FROM, TG_COARSE_FROM, THRONG_CLIP_IDLE, THRONG_CLIP_CLIMB_UP,
             THRONG_CLIP_CLIMB_OVER, THRONG_CLIP_CLIMB_DOWN, THRONG_CLIP_JUMP,
             agents->chooser->lists_points, agents->beast_models,
             agents->beast_models < cast->model_count);
    return THRONG_OK;
}

static void read_chosen_slots(GLuint vertex_array, GLuint divisor) {
    glBindVertexArray(vertex_array);
    glEnableVertexAttribArray(TG_INSTANCE_ATTRIBUTE);
    glVertexAttribIPointer(TG_INSTANCE_ATTRIBUTE, 1, GL_UNSIGNED_INT, 0, NULL);
    glVertexAttribDivisor(TG_INSTANCE_ATTRIBUTE, divisor);
}

throng_status tg_create_agents(tg_stage *stage, tg_agents *agents) {
    tg_host *host = &stage->host;
    tg_cast *cast = &agents->cast;
    cast->capacity = stage->bounds.capacity ? stage->bounds.capacity : 1;
    cast->triangle_budget = stage->def.triangle_budget;
    agents->chooser = stage->modern ? &tg_compute_chooser : &tg_feedback_chooser;
    TG_TRY(build_models(stage, agents));
    TG_TRY(write_defines(stage, agents));

    glGenBuffers(1, &cast->chosen);
    glBindBuffer(GL_ARRAY_BUFFER, cast->chosen);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(cast->capacity * sizeof(uint32_t)), NULL,
                 GL_DYNAMIC_COPY);
    read_chosen_slots(agents->meshes.vertex_array, 1);
    glGenVertexArrays(1, &agents->points);
    if (agents->chooser->lists_points) read_chosen_slots(agents->points, 0);
    agents->texture = tg_create_texture(TG_UNIT_AGENTS);
    glGenBuffers(1, &agents->species_buffer);
    glBindBuffer(GL_UNIFORM_BUFFER, agents->species_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof agents->species, agents->species, GL_STATIC_DRAW);

    const char *defines = cast->defines;
    if (agents->beast_models)
        TG_TRY(
            tg_build_program(host, TG_DRAWS, defines, "agent light body", &agents->body_program));
    if (agents->beast_models < cast->model_count) {
        TG_TRY(tg_build_program(host, TG_DRAWS, defines, "agent light clothes pose person",
                                &agents->person_program));
        TG_TRY(tg_build_program(host, TG_DRAWS, defines, "agent clothes pose umbra person_shade",
                                &agents->person_shade_program));
    }
    TG_TRY(tg_build_program(host, TG_DRAWS, defines, "agent light clothes sprite speck",
                            &agents->speck_program));
    TG_TRY(tg_build_program(host, TG_DRAWS, defines, "agent sprite agent_shade",
                            &agents->shade_program));
    agents->choice = tg_alloc(host, 1, agents->chooser->state_bytes);
    if (!agents->choice) return THRONG_OUT_OF_MEMORY;
    return agents->chooser->create(agents->choice, host, cast);
}

void tg_destroy_agents(const tg_stage *stage, tg_agents *agents) {
    if (agents->choice) agents->chooser->destroy(agents->choice);
    tg_free(&stage->host, agents->choice);
    tg_destroy_meshes(&agents->meshes);
    glDeleteVertexArrays(1, &agents->points);
    glDeleteProgram(agents->body_program);
    glDeleteProgram(agents->speck_program);
    glDeleteProgram(agents->shade_program);
    glDeleteProgram(agents->person_program);
    glDeleteProgram(agents->person_shade_program);
    glDeleteTextures(1, &agents->texture);
    glDeleteBuffers(1, &agents->species_buffer);
    glDeleteBuffers(1, &agents->cast.chosen);
}

static tg_species_row describe(const tg_agents *agents, const throng_species_look *look,
                               const throng_species_def *def, uint32_t tick_rate) {
    const tg_anatomy *anatomy = tg_body_anatomy(look->body);
    bool person = look->body == THRONG_BODY_PERSON;
    float length = look->length > 0 ? look->length
                                    : (float)(def->radius * (person ? person_radii : beast_radii));
    float standing = person ? 1 : anatomy->height * look->height;
    return (tg_species_row){
        .length = person ? length * look->height : length,
        .stride = (float)def->stride,
        .lift = def->moves == THRONG_WALK ? standing / 2 : 0,
        .size_spread = look->variety * (person ? 0.08F : 0.35F),
        .pace = fmaxf((float)(def->speed / tick_rate), 1e-6F),
        .radius = (float)def->radius,
        .back = tg_linear(look->back),
        .belly = tg_linear(look->belly),
        .fins = tg_linear(look->fins),
        .marks = tg_linear(look->marks),
        .shine = look->shine,
        .variety = look->variety,
        .eye = tg_vec(anatomy->eye_along, anatomy->eye_up, anatomy->eye_radius),
        .gills = anatomy->gills,
        .width = look->width,
        .height = person ? 1 : look->height,
        .pattern = (float)look->pattern,
        .repeats = look->repeats,
        .outline_width = anatomy->width * look->width,
        .outline_height = anatomy->height * (person ? look->width : look->height),
        .sway = anatomy->sway,
        .model = (float)agents->models[look->body],
    };
}

// Size, stride and pace follow the species, which a command may tune.
static void refresh_species(const tg_stage *stage, tg_agents *agents) {
    for (uint32_t i = 0; i < throng_species_count(stage->world); i++) {
        throng_species_def def = throng_get_species_def(stage->world, (throng_species){i + 1});
        tg_species_row *row = &agents->species[i];
        tg_species_row now =
            describe(agents, &stage->look.species[i], &def, stage->bounds.tick_rate);
        if (row->radius == now.radius && row->stride == now.stride && row->pace == now.pace)
            continue;
        *row = now;
        glBufferSubData(GL_UNIFORM_BUFFER, (GLintptr)(i * sizeof *row), sizeof *row, row);
    }
}

static void bind(const tg_agents *agents) {
    glBindBufferBase(GL_UNIFORM_BUFFER, TG_BLOCK_SPECIES, agents->species_buffer);
    tg_bind_texture(TG_UNIT_AGENTS, agents->texture);
}

void tg_choose_agents(const tg_stage *stage, tg_agents *agents, const tg_sight *sight) {
    bind(agents);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, sight->agents.gl_buffer);
    refresh_species(stage, agents);
    agents->chooser->choose(agents->choice, &agents->cast, sight->agents.count);
}

static void draw_points(const tg_agents *agents, tg_points which, GLuint program) {
    glEnable(GL_PROGRAM_POINT_SIZE);
    glUseProgram(program);
    glBindVertexArray(agents->points);
    agents->chooser->draw_points(agents->choice, which, program);
}

static void draw_meshes(const tg_agents *agents, GLuint program, bool people, bool rough) {
    if (!program) return;
    glUseProgram(program);
    glBindVertexArray(agents->meshes.vertex_array);
    uint32_t beasts = agents->beast_models;
    agents->chooser->draw_meshes(agents->choice, &agents->cast, people ? beasts : 0,
                                 people ? agents->cast.model_count : beasts, rough);
}

void tg_draw_agent_shadows(const tg_agents *agents) {
    draw_meshes(agents, agents->person_shade_program, true, true);
}

void tg_draw_agent_shade(const tg_agents *agents) {
    draw_points(agents, TG_SHADE_CASTERS, agents->shade_program);
}

void tg_draw_specks(const tg_agents *agents) {
    draw_points(agents, TG_SPECKS, agents->speck_program);
}

void tg_draw_bodies(const tg_agents *agents) {
    draw_meshes(agents, agents->body_program, false, false);
    glEnable(GL_CULL_FACE); // people have no fins
    draw_meshes(agents, agents->person_program, true, false);
    glDisable(GL_CULL_FACE);
}

void tg_count_agents(const tg_agents *agents, throng_draw_stats *stats) {
    bind(agents);
    agents->chooser->count(agents->choice, &agents->cast, stats);
}
