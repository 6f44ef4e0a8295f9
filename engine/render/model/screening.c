// Refuses the files that are known to crash Assimp. It reads a file's tree by recursion, and takes
// a few of glTF's fields on trust.
#include "render/model/source.h"

#include <cJSON.h>
#include <string.h>

enum { GLB_TEXT_AT = 20, FBX_VERSION_AT = 23, FBX_RECORDS_AT = 27, FBX_WIDE_FROM = 7500 };

uint64_t tg_little_endian(const uint8_t *bytes, size_t count) {
    uint64_t value = 0;
    while (count--) value = value << 8 | bytes[count];
    return value;
}

static bool begins_with(const uint8_t *bytes, size_t count, const char *text) {
    return count >= strlen(text) && memcmp(bytes, text, strlen(text)) == 0;
}

static size_t depth_of_text(const uint8_t *text, size_t count) {
    size_t depth = 0;
    for (size_t at = 0; at < count && depth <= TG_MAX_NESTING; at++) {
        uint8_t letter = text[at], closer = letter == ';' ? '\n' : '"';
        depth += letter == '{';
        depth -= letter == '}' && depth;
        if (letter != '"' && letter != ';') continue;
        do at++;
        while (at < count && text[at] != closer);
    }
    return depth;
}

// A record is where it ends, how many properties it has and their bytes, its name, the properties,
// and then the records inside it. What is wrong in any other way is left to Assimp.
static size_t depth_of_records(const uint8_t *bytes, size_t count) {
    size_t word = tg_little_endian(bytes + FBX_VERSION_AT, 4) >= FBX_WIDE_FROM ? 8 : 4;
    size_t head = 3 * word + 1, depth = 0;
    uint64_t ends[TG_MAX_NESTING + 1];
    for (uint64_t at = FBX_RECORDS_AT; at + head <= count && depth <= TG_MAX_NESTING;) {
        while (depth && at >= ends[depth - 1]) depth--;
        uint64_t end = tg_little_endian(bytes + at, word);
        uint64_t properties = tg_little_endian(bytes + at + 2 * word, word);
        if (properties > count || (!end && !depth)) break;
        if (end) ends[depth++] = end;
        at += head + bytes[at + head - 1] + properties;
    }
    return depth;
}

static throng_status screen_fbx(const tg_source *source, const uint8_t *bytes, size_t count) {
    bool is_binary = count > FBX_RECORDS_AT && begins_with(bytes, count, "Kaydara FBX Binary");
    if ((is_binary ? depth_of_records : depth_of_text)(bytes, count) <= TG_MAX_NESTING)
        return THRONG_OK;
    return TG_REFUSE_MODEL(source, "is damaged, or nested past the limit of %d deep",
                           TG_MAX_NESTING);
}

static const cJSON *field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static throng_status screen_gltf(const tg_source *source, const cJSON *root) {
    const cJSON *item;
    if (!root)
        return TG_REFUSE_MODEL(
            source,
            "cannot be read as glTF: its JSON is damaged, or nested past the limit of %d deep",
            CJSON_NESTING_LIMIT);
    if (cJSON_GetArraySize(field(root, "nodes")) > TG_MAX_NODES)
        return TG_REFUSE_MODEL(source, "is past the limit of %d nodes", TG_MAX_NODES);
    cJSON_ArrayForEach(item, field(root, "skins")) {
        if (!field(item, "inverseBindMatrices"))
            return TG_REFUSE_MODEL(source,
                                   "has a skin with no inverseBindMatrices; export it with them");
    }
    cJSON_ArrayForEach(item, field(root, "images")) {
        const char *type = cJSON_GetStringValue(field(item, "mimeType"));
        if (type && *type && !strchr(type, '/'))
            return TG_REFUSE_MODEL(source, "has an image of the unknown type %s",
                                   tg_quote(type).text);
    }
    return THRONG_OK;
}

tg_bytes tg_json_of_gltf(tg_bytes file) {
    if (file.count <= GLB_TEXT_AT || !begins_with(file.start, file.count, "glTF")) return file;
    uint64_t text = tg_little_endian(file.start + GLB_TEXT_AT - 8, 4),
             rest = file.count - GLB_TEXT_AT;
    return (tg_bytes){file.start + GLB_TEXT_AT, (size_t)(text < rest ? text : rest)};
}

throng_status tg_screen_file(const tg_source *source, tg_bytes file) {
    if (source->is_fbx) return screen_fbx(source, file.start, file.count);
    tg_bytes json = tg_json_of_gltf(file);
    cJSON *root = cJSON_ParseWithLength((const char *)json.start, json.count);
    throng_status status = screen_gltf(source, root);
    cJSON_Delete(root);
    return status;
}
