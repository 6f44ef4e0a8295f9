// The messages of a scene's faults.
#include "base/words.h"
#include "scene/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 24 };

throng_error tg_locate(tg_value value) {
    throng_error place;
    const char *path = value.reader->path;
    if (value.place && value.place->setting)
        snprintf(place.message, sizeof place.message, "%s: setting %s", path,
                 tg_quote(value.place->setting).text);
    else
        snprintf(place.message, sizeof place.message, "%s:%u", path,
                 value.place ? value.place->line : 1);
    return place;
}

static void describe(throng_error *line, tg_value value, const char *format, va_list arguments) {
    *line = tg_locate(value);
    size_t length = strlen(line->message);
    snprintf(line->message + length, sizeof line->message - length, ": %.127s%s",
             value.name ? value.name : "", value.name ? ": " : "");
    length = strlen(line->message);
    vsnprintf(line->message + length, sizeof line->message - length, format, arguments);
}

throng_status tg_refuse(tg_value value, const char *format, ...) {
    if (value.reader->status != THRONG_OK) return value.reader->status;
    throng_error line;
    va_list arguments;
    va_start(arguments, format);
    describe(&line, value, format, arguments);
    va_end(arguments);
    tg_report(value.reader->host, "%s", line.message);
    return value.reader->status = THRONG_BAD_FILE;
}

void tg_warn(tg_value value, const char *format, ...) {
    throng_error line;
    va_list arguments;
    va_start(arguments, format);
    describe(&line, value, format, arguments);
    va_end(arguments);
    tg_log(value.reader->host, THRONG_LOG_WARNING, "%s", line.message);
}

throng_status tg_refuse_unknown(tg_value value, const char *what, const char *given,
                                const char *const *names, size_t count) {
    const char *nearest = tg_nearest_word(given, names, count);
    if (nearest)
        return tg_refuse(value, "unknown %s %s; did you mean %s?", what, tg_quote(given).text,
                         tg_quote(nearest).text);
    if (count == 0)
        return tg_refuse(value, "unknown %s %s; there are none", what, tg_quote(given).text);
    char list[1024] = "";
    for (size_t i = 0; i < count && i < MOST_NAMES_LISTED; i++) {
        size_t length = strlen(list);
        snprintf(list + length, sizeof list - length, "%s%s", i ? ", " : "", names[i]);
    }
    return tg_refuse(value, "unknown %s %s; choose from %s%s", what, tg_quote(given).text, list,
                     count > MOST_NAMES_LISTED ? " and more" : "");
}

uint32_t tg_require_name(tg_value value, const char *what, const char *given,
                         const char *const *names, size_t count) {
    size_t found = tg_find_name(given, names, count);
    if (!found) tg_refuse_unknown(value, what, given, names, count);
    return (uint32_t)found;
}

// Follows a field such as "flock.range" down from `section`, as far as the file spells it out.
static tg_value find_field(tg_value section, char *field) {
    for (char *key = field; key && tg_is_map(section);) {
        char *dot = strchr(key, '.');
        if (dot) *dot = '\0';
        tg_map map = tg_open(section);
        section = tg_get(&map, key);
        if (dot) *dot = '.';
        key = dot ? dot + 1 : NULL;
    }
    section.name = field;
    return section;
}

throng_status tg_blame(tg_value section, throng_status status, const char *message,
                       const tg_synonym *synonyms) {
    if (status == THRONG_OK || section.reader->status != THRONG_OK) return section.reader->status;
    if (status == THRONG_OUT_OF_MEMORY) {
        snprintf(section.reader->host->error.message, sizeof(throng_error), "%s", message);
        return section.reader->status = status;
    }
    char field[64];
    size_t length = strspn(message, "abcdefghijklmnopqrstuvwxyz_.");
    if (length == 0 || length >= sizeof field || strncmp(message + length, ": ", 2) != 0)
        return tg_refuse(section, "%s", message);
    snprintf(field, sizeof field, "%.*s", (int)length, message);
    for (; synonyms && synonyms->field; synonyms++) {
        size_t prefix = strlen(synonyms->field);
        if (strncmp(message, synonyms->field, prefix) != 0) continue;
        snprintf(field, sizeof field, "%s%.*s", synonyms->key, (int)(length - prefix),
                 message + prefix);
        break;
    }
    return tg_refuse(find_field(section, field), "%s", message + length + 2);
}

const char *tg_after_index(const char *message, const char *list, size_t *index) {
    size_t length = strlen(list);
    if (strncmp(message, list, length) != 0 || message[length] != '[') return NULL;
    char *end;
    *index = strtoul(message + length + 1, &end, 10);
    return strncmp(end, "]: ", 3) == 0 ? end + 3 : NULL;
}
