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

bool tg_is_cast(const throng_species_look *look) {
    return !look->model_data && !strpbrk(look->model, "./\\");
}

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

static throng_status check_file(const tg_source *source) {
    struct stat file;
    if (stat(source->look->model, &file) != 0)
        return TG_REFUSE_MODEL(source, "cannot be read: %s", strerror(errno));
    if (!S_ISREG(file.st_mode)) return TG_REFUSE_MODEL(source, "is not a file");
    return check_size(source, (uint64_t)file.st_size);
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

throng_status tg_import(tg_source *source) {
    const throng_species_look *look = source->look;
    if (tg_is_cast(look)) {
        const tg_file *file = NULL;
        TG_TRY(find_in_cast(source, &file));
        return read_scene(source, file->text, file->bytes, "glb");
    }
    TG_TRY(look->model_data ? check_size(source, look->model_bytes) : check_file(source));
    const char *dot = strrchr(look->model, '.');
    int format = dot ? tg_find_word("glb|gltf|fbx", dot + 1) : -1;
    if (format < 0) return TG_REFUSE_MODEL(source, "must end in .glb, .gltf or .fbx");
    source->is_fbx = format == 2;
    return read_scene(source, look->model_data, look->model_bytes, dot + 1);
}
