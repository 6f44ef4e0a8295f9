#include "render/model/source.h"

#include <assimp/cimport.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void tg_report_model(const tg_source *source, const char *origin, const char *format, ...) {
    throng_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    if (!origin) origin = source->look->origin;
    tg_report(source->host, "%s: model \"%.600s\" %s", origin ? origin : source->species_name,
              source->look->model, cause.message);
}

void tg_warn_of_model(const tg_source *source, const char *format, ...) {
    throng_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    const char *origin = source->look->origin;
    tg_log(source->host, THRONG_LOG_WARNING, "%s: model \"%.600s\" %s",
           origin ? origin : source->species_name, source->look->model, cause.message);
}

const char *tg_file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    return name;
}

void tg_free_source_mesh(const tg_host *host, tg_source_mesh *mesh) {
    tg_free(host, mesh->vertices);
    tg_free(host, mesh->indices);
    *mesh = (tg_source_mesh){0};
}

static throng_status make(tg_source *source, const throng_world *world, throng_species species,
                          tg_model *model) {
    TG_TRY(tg_import(source, model));
    TG_TRY(tg_read_materials(source, model));
    TG_TRY(tg_flatten(source));
    TG_TRY(tg_choose_clips(source, world, species, model));
    TG_TRY(tg_make_levels(source, model));
    TG_TRY(tg_bake(source, model));
    return tg_paint_model(source, model);
}

throng_status tg_load_model(tg_host *host, const throng_world *world, throng_species species,
                            const throng_species_look *look, tg_model *model) {
    throng_species_def def = throng_get_species_def(world, species);
    tg_source source = {.host = host,
                        .look = look,
                        .species_name = def.name ? def.name : "look",
                        .moves = def.moves,
                        .to_model = GLMS_MAT4_IDENTITY_INIT,
                        .animation = TG_STILL};
    *model = (tg_model){0};
    throng_status status = make(&source, world, species, model);
    aiReleaseImport(source.scene);
    tg_free(host, source.nodes);
    tg_free(host, source.joints);
    tg_free(host, source.pieces);
    tg_free(host, source.materials);
    tg_free_source_mesh(host, &source.mesh);
    return status;
}

void tg_free_model(const tg_host *host, tg_model *model) {
    tg_free(host, model->indices);
    tg_free(host, model->vertices);
    tg_free(host, model->poses);
    tg_free(host, model->images);
    model->indices = NULL;
    model->vertices = NULL;
    model->poses = NULL;
    model->images = NULL;
}
