// Files tie bones and clips to nodes by number, so names may repeat. Assimp ties them by name, so
// it is given a copy of the file in which none does.
#include "render/model/source.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

enum { GLB_SIZE_AT = 8, GLB_TEXT_SIZE_AT = 12 };

static char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

// Assimp makes up a name for a node that has none.
static bool drop_repeated_names(const cJSON *root) {
    const cJSON *nodes = cJSON_GetObjectItemCaseSensitive(root, "nodes");
    bool dropped = false;
    cJSON *node;
    cJSON_ArrayForEach(node, nodes) {
        const char *name = text_of(node, "name");
        for (const cJSON *earlier = nodes->child; name && earlier != node;
             earlier = earlier->next) {
            const char *taken = text_of(earlier, "name");
            if (!taken || strcmp(taken, name) != 0) continue;
            cJSON_DeleteItemFromObjectCaseSensitive(node, "name");
            dropped = true;
            break;
        }
    }
    return dropped;
}

// The copy is read from memory, where Assimp no longer knows the file's folder.
static bool root_buffers(const tg_source *source, const cJSON *root) {
    const char *model = source->look->model;
    int folder = source->look->model_data ? 0 : (int)(tg_file_name_of(model) - model);
    const cJSON *buffer;
    cJSON_ArrayForEach(buffer, cJSON_GetObjectItemCaseSensitive(root, "buffers")) {
        const char *uri = text_of(buffer, "uri");
        if (!uri || strncmp(uri, "data:", strlen("data:")) == 0) continue;
        char path[TG_LONGEST_PATH];
        snprintf(path, sizeof path, "%.*s%s", folder, model, uri);
        if (!cJSON_SetValuestring(cJSON_GetObjectItemCaseSensitive(buffer, "uri"), path))
            return false;
    }
    return true;
}

static void put_size(uint8_t *at, size_t size) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(size >> 8 * i);
}

static throng_status replace_json(const tg_source *source, tg_bytes file, const char *text,
                                  tg_bytes *copy) {
    tg_bytes old = tg_json_of_gltf(file);
    size_t head = (size_t)(old.start - file.start), tail = file.count - head - old.count;
    size_t length = strlen(text), padded = (length + 3) / 4 * 4;
    uint8_t *bytes = tg_alloc(source->host, head + padded + tail, 1);
    if (!bytes) return THRONG_OUT_OF_MEMORY;
    *copy = (tg_bytes){bytes, head + padded + tail};
    memcpy(bytes, file.start, head);
    for (size_t i = 0; i < padded; i++) bytes[head + i] = i < length ? (uint8_t)text[i] : ' ';
    memcpy(bytes + head + padded, old.start + old.count, tail);
    if (head) {
        put_size(bytes + GLB_SIZE_AT, copy->count);
        put_size(bytes + GLB_TEXT_SIZE_AT, padded);
    }
    return THRONG_OK;
}

static throng_status part_in_gltf(const tg_source *source, tg_bytes file, tg_bytes *copy) {
    tg_bytes json = tg_json_of_gltf(file);
    cJSON *root = cJSON_ParseWithLength((const char *)json.start, json.count);
    throng_status status = THRONG_OK;
    if (drop_repeated_names(root)) {
        char *text = root_buffers(source, root) ? cJSON_PrintUnformatted(root) : NULL;
        status = text ? replace_json(source, file, text, copy)
                      : TG_FAIL(source->host, THRONG_OUT_OF_MEMORY, "out of memory for a model");
        cJSON_free(text);
    }
    cJSON_Delete(root);
    return status;
}

// The name of the node that an FBX file declares at this byte, if it declares one.
static tg_bytes fbx_name_at(const uint8_t *at, const uint8_t *end) {
    // A binary record has its kind, an id of 8 bytes, then "NAME\0\1Model" after its length.
    enum { LENGTH_AT = 16, NAME_AT = 20, CLASS_BYTES = 7 };
    static const char record[] = "\5ModelL", text[] = "\"Model::";
    size_t left = (size_t)(end - at);
    if (left <= NAME_AT || (*at != '\5' && *at != '"')) return (tg_bytes){0};
    if (memcmp(at, text, strlen(text)) == 0) {
        const uint8_t *name = at + strlen(text), *close = memchr(name, '"', (size_t)(end - name));
        return (tg_bytes){name, close ? (size_t)(close - name) : 0};
    }
    uint64_t length = tg_little_endian(at + LENGTH_AT, 4);
    if (memcmp(at, record, strlen(record)) != 0 || length < CLASS_BYTES || length > left - NAME_AT)
        return (tg_bytes){0};
    return (tg_bytes){at + NAME_AT, (size_t)length - CLASS_BYTES};
}

static bool repeats(const tg_bytes *names, size_t index) {
    tg_bytes name = names[index];
    for (size_t i = 0; i < index; i++)
        if (names[i].count == name.count && memcmp(names[i].start, name.start, name.count) == 0)
            return true;
    return false;
}

// A name keeps its length, because binary records hold offsets. Its last letters become a serial.
static bool rename_repeats(uint8_t *bytes, size_t count, tg_bytes *names) {
    enum { LETTERS = 26, PLACES = 3, SERIALS = LETTERS * LETTERS * LETTERS };
    size_t known = 0;
    unsigned serial = 0;
    for (size_t at = 0; at < count && known < TG_MAX_NODES; at++) {
        tg_bytes name = names[known] = fbx_name_at(bytes + at, bytes + count);
        if (name.count == 0 || name.count >= MAXLEN) continue;
        at = (size_t)(name.start - bytes) + name.count - 1;
        for (; serial < SERIALS && repeats(names, known); serial++)
            for (unsigned i = 0, rest = serial; i < PLACES && i < name.count; i++, rest /= LETTERS)
                bytes[at - i] = (uint8_t)('a' + rest % LETTERS);
        known++;
    }
    return serial > 0;
}

static throng_status part_in_fbx(const tg_source *source, tg_bytes file, tg_bytes *copy) {
    uint8_t *bytes = tg_duplicate(source->host, file.start, file.count, 1);
    tg_bytes *names = tg_alloc(source->host, TG_MAX_NODES, sizeof *names);
    throng_status status = bytes && names ? THRONG_OK : THRONG_OUT_OF_MEMORY;
    if (status == THRONG_OK && rename_repeats(bytes, file.count, names))
        *copy = (tg_bytes){bytes, file.count};
    else
        tg_free(source->host, bytes);
    tg_free(source->host, names);
    return status;
}

throng_status tg_part_namesakes(const tg_source *source, tg_bytes file, tg_bytes *copy) {
    return (source->is_fbx ? part_in_fbx : part_in_gltf)(source, file, copy);
}
