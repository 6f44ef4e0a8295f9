// A line that the window shows for a few seconds, to answer what the user did.
#ifndef DEMO_VIEW_NOTICE_H
#define DEMO_VIEW_NOTICE_H

typedef struct notice {
    char text[256];
    double until_ms;
} notice;

void notify(notice *line, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Null once it has lapsed.
const char *notice_text(const notice *line);

#endif
