// Settings edit the tree before it is read, so they reach every key and get the same checks.
#include "base/words.h"
#include "scene/document.h"
#include "scene/number.h"

#include <string.h>

// A collection that is safe to edit, with `extra` empty children more. Aliases keep the original.
static tg_node *editable_copy(tg_document *document, tg_node *node, uint32_t extra) {
    if (node->editable && extra == 0) return node;
    if (tg_count_values(document, node, node->count + extra) != THRONG_OK) return NULL;
    tg_node *copy = tg_new_collection(document, node, node->kind, node->count + extra);
    if (!copy) return NULL;
    memcpy(copy->children, node->children, node->count * sizeof(tg_node *));
    copy->editable = true;
    return copy;
}

// Finds where `key` belongs among a collection's children, which may be just past their end.
static throng_status find_child(tg_value blamed, const tg_node *parent, const char *key,
                                uint32_t *index) {
    uint64_t position;
    if (parent->kind == TG_MAPPING) {
        *index = tg_find_key(parent, key);
        if (*index == 0) *index = parent->count + 1;
    } else if (parent->kind != TG_LIST) {
        return tg_refuse(blamed, "is a single value, with no %s inside it", tg_quote(key).text);
    } else if (tg_parse_whole(key, &position) && position <= parent->count) {
        *index = (uint32_t)position;
    } else {
        return tg_refuse(blamed,
                         "is a list, so give an index from 0 (or %u to add an item), not %s",
                         parent->count, tg_quote(key).text);
    }
    return THRONG_OK;
}

// How far a setting's dotted key has been followed.
typedef struct cursor {
    tg_node **value;
    tg_node **key; // of the last mapping passed, whose messages must now name the setting
    const char *name;
} cursor;

static throng_status descend(tg_document *document, cursor *reached, tg_node *step) {
    tg_value blamed = {.reader = document->reader, .place = step, .name = reached->name};
    if (!*step->text) return tg_refuse(blamed, "a part of the dotted key is empty");
    tg_node *parent = *reached->value;
    if (!parent || parent->kind == TG_NULL)
        parent =
            tg_new_collection(document, step, strcmp(step->text, "0") ? TG_MAPPING : TG_LIST, 0);
    if (!parent) return document->reader->status;

    uint32_t index = 0;
    TG_TRY(find_child(blamed, parent, step->text, &index));
    parent = editable_copy(document, parent, index < parent->count ? 0 : index + 1 - parent->count);
    if (!parent) return document->reader->status;
    *reached->value = parent;
    reached->value = &parent->children[index];
    if (parent->kind == TG_MAPPING) {
        reached->key = &parent->children[index - 1];
        if (!*reached->key) *reached->key = step;
        reached->name = step->text;
    }
    return THRONG_OK;
}

throng_status tg_apply_setting(tg_document *document, const char *setting) {
    const tg_node origin = {.setting = setting};
    tg_value blamed = tg_node_value(document->reader, &origin);
    const char *equals = strchr(setting, '=');
    if (!equals) return tg_refuse(blamed, "expected dotted.key=value");
    tg_node *value;
    TG_TRY(tg_parse(document, equals + 1, strlen(equals + 1), setting, &value));
    if (value->kind == TG_NULL && !*value->text)
        return tg_refuse(blamed, "no value follows the \"=\"; write null for the default");

    cursor reached = {.value = &document->root};
    int depth = 0;
    for (const char *part = setting; part <= equals; part += strcspn(part, ".=") + 1) {
        if (++depth > TG_MAX_DEPTH)
            return tg_refuse(blamed, "nested past the limit of %d levels", TG_MAX_DEPTH);
        const char *start = part + strspn(part, " ");
        size_t length = strcspn(start, ".=");
        while (length > 0 && start[length - 1] == ' ') length--;
        tg_node *step = tg_new_text(document, &origin, start, length);
        if (!step) return document->reader->status;
        TG_TRY(descend(document, &reached, step));
    }
    *reached.value = value;
    if (!reached.key) return THRONG_OK;
    const char *key = (*reached.key)->text;
    *reached.key = tg_new_text(document, &origin, key, strlen(key));
    return document->reader->status;
}
