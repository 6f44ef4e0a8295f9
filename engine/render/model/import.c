// Finds a model's bytes, in the cast, in memory or in a file, and has Assimp read them.
#include "base/embedded.h"
#include "render/model/source.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

extern const tg_file tg_cast_files[];

static const unsigned steps =
    aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_TransformUVCoords;

static throng_status find_in_cast(const tg_source *source, const tg_file **found) {
    char names[512] = "";
    for (const tg_file *file = tg_cast_files; file->name; file++) {
        const char *stem = strrchr(file->name, '/') + 1;
        char name[32];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(stem, "."), stem);
        *found = file;
        if (tg_compare_words(name, source->look->model) == 0) return THRONG_OK;
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s, ", name);
    }
    return TG_REFUSE_MODEL(source, "is not in the cast; choose from %sor name a glTF or FBX file",
                           names);
}

static throng_status check_size(const tg_source *source, uint64_t bytes) {
    if (bytes == 0) return TG_REFUSE_MODEL(source, "is empty");
    if (bytes <= TG_MAX_MODEL_BYTES) return THRONG_OK;
    return TG_REFUSE_MODEL(source, "is past the limit of %d MiB", TG_MAX_MODEL_BYTES >> 20);
}

static throng_status measure_file(const tg_source *source, size_t *count) {
    struct stat file;
    if (stat(source->look->model, &file) != 0)
        return TG_REFUSE_MODEL(source, "cannot be read: %s", strerror(errno));
    if (!S_ISREG(file.st_mode)) return TG_REFUSE_MODEL(source, "is not a file");
    *count = (size_t)file.st_size;
    return check_size(source, (uint64_t)file.st_size);
}

// Assimp then opens it again, so that it finds the files beside it.
static throng_status check_file(const tg_source *source, size_t count) {
    uint8_t *bytes = tg_alloc(source->host, count, 1);
    if (!bytes) return THRONG_OUT_OF_MEMORY;
    FILE *file = fopen(source->look->model, "rb");
    throng_status status = file ? tg_screen_file(source, bytes, fread(bytes, 1, count, file))
                                : TG_REFUSE_MODEL(source, "cannot be read: %s", strerror(errno));
    if (file) fclose(file);
    tg_free(source->host, bytes);
    return status;
}

static throng_status read_scene(tg_source *source, const void *bytes, size_t count,
                                const char *ending) {
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION // only some versions would turn it upright
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, 1);
#endif
    source->scene =
        bytes ? aiImportFileFromMemoryWithProperties(bytes, (unsigned)count, steps, ending, options)
              : aiImportFileExWithProperties(source->look->model, steps, NULL, options);
    aiReleasePropertyStore(options);
    if (source->scene && source->scene->mRootNode) return THRONG_OK;
    return TG_REFUSE_MODEL(source, "cannot be read as %s; export it again. Assimp says: %s",
                           source->is_fbx ? "FBX" : "glTF", tg_quote(aiGetErrorString()).text);
}

throng_status tg_import(tg_source *source, tg_model *model) {
    const throng_species_look *look = source->look;
    model->is_cast = !look->model_data && !strpbrk(look->model, "./\\");
    if (model->is_cast) {
        const tg_file *file = NULL;
        TG_TRY(find_in_cast(source, &file));
        return read_scene(source, file->text, file->bytes, "glb");
    }
    size_t count = look->model_bytes;
    TG_TRY(look->model_data ? check_size(source, count) : measure_file(source, &count));
    const char *dot = strrchr(look->model, '.');
    int format = dot ? tg_find_word("glb|gltf|fbx", dot + 1) : -1;
    if (format < 0) return TG_REFUSE_MODEL(source, "must end in .glb, .gltf or .fbx");
    source->is_fbx = format == 2;
    TG_TRY(look->model_data ? tg_screen_file(source, look->model_data, count)
                            : check_file(source, count));
    return read_scene(source, look->model_data, count, dot + 1);
}
