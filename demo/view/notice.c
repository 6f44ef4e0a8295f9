#include "view/notice.h"

#include "series.h"

#include <stdarg.h>
#include <stdio.h>

enum { SHOWN_MS = 4000 };

void notify(notice *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
    line->until_ms = now_ms() + SHOWN_MS;
}

const char *notice_text(const notice *line) {
    return now_ms() < line->until_ms ? line->text : NULL;
}
