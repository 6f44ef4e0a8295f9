// The `clock` section.
#include "throng/clock.h"

#include "base/words.h"
#include "scene/loader.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <time.h>

enum { MINUTE = 60, HOUR = 3600, SECONDS_A_DEGREE = THRONG_DAY_SECONDS / 360 };

// Steps past one of `letters`, if it comes next.
static bool skip(const char **text, const char *letters) {
    bool found = **text && strchr(letters, **text);
    *text += found;
    return found;
}

static bool read_digits(const char **text, int count, int *number) {
    for (*number = 0; count > 0; count--, ++*text) {
        if (!isdigit((unsigned char)**text)) return false;
        *number = *number * 10 + (**text - '0');
    }
    return true;
}

// hh:mm or hh:mm:ss.
static bool read_time_of_day(const char **text, int *seconds) {
    int hour, minute, second = 0;
    if (!read_digits(text, 2, &hour) || !skip(text, ":") || !read_digits(text, 2, &minute))
        return false;
    if (skip(text, ":") && !read_digits(text, 2, &second)) return false;
    *seconds = hour * HOUR + minute * MINUTE + second;
    return hour < 24 && minute < 60 && second < 60;
}

// The Unix time of the midnight that begins yyyy-mm-dd.
static bool read_date(const char **text, int64_t *midnight) {
    int year, month, day;
    if (!read_digits(text, 4, &year) || !skip(text, "-") || !read_digits(text, 2, &month) ||
        !skip(text, "-") || !read_digits(text, 2, &day))
        return false;
    struct tm date = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
    *midnight = timegm(&date); // which carries a day that the month lacks into the next
    return year > 0 && date.tm_mon == month - 1 && date.tm_mday == day;
}

// Leaves the offset alone unless the text ends with one.
static bool read_start(const char *text, int64_t *local, int32_t *utc_offset) {
    int seconds = 0, offset = 0;
    if (!read_date(&text, local)) return false;
    if (skip(&text, "Tt ") && !read_time_of_day(&text, &seconds)) return false;
    *local += seconds;
    if (!*text) return true;
    bool behind = *text == '-';
    if (!skip(&text, "Zz") && !(skip(&text, "+-") && read_time_of_day(&text, &offset)))
        return false;
    *utc_offset = behind ? -offset : offset;
    return !*text;
}

throng_status tg_read_clock(tg_loader *loader, tg_value clock) {
    if (!tg_present(clock)) return loader->reader.status;
    throng_clock_def def = throng_default_clock_def();
    tg_map map = tg_open(clock);
    tg_value start = tg_get(&map, "start");
    tg_read_number(tg_get(&map, "day_length"), &def.day_length);
    tg_read_between(tg_get(&map, "latitude"), -90, 90, &def.latitude);
    tg_read_between(tg_get(&map, "longitude"), -180, 180, &def.longitude);
    TG_TRY(tg_close(&map));

    int64_t local = def.start;
    def.utc_offset = (int32_t)floor(def.longitude * SECONDS_A_DEGREE + 0.5);
    const char *text;
    if (tg_read_text(start, &text) && !read_start(text, &local, &def.utc_offset))
        return tg_refuse(start,
                         "expected a date and time that exist, such as \"2026-06-21T05:00\" or "
                         "\"2026-06-21T05:00-05:00\", not %s",
                         tg_quote(text).text);
    def.start = local - def.utc_offset;
    return tg_blame_world(loader, clock, throng_set_clock(loader->world, &def), NULL);
}
