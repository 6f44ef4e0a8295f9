// A replay's length, the place in it, and whatever is amiss with it.
#include "view/hud/panels.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { MOST_WIDTH = 1000, HEIGHT = 30, LABEL_WIDTH = 68, TRACK_HEIGHT = 4, KNOB = 12 };

static double x_of(const playback *play, area track, uint64_t tick) {
    double length = fmax((double)(play->last_tick - play->first_tick), 1);
    return track.x + track.width * (double)(tick - play->first_tick) / length;
}

static void paint_span(painter *brush, area track, double from, double to, tint color) {
    area span = {from, track.y + (track.height - TRACK_HEIGHT) / 2, to - from, TRACK_HEIGHT};
    if (span.width >= 1) paint_box(brush, span, fmin(TRACK_HEIGHT, span.width) / 2, color);
}

static void paint_time(viewer *view, area box, tint color, uint64_t tick) {
    char time[SHORT_TEXT];
    paint_text(&view->ui.brush, box, (type_style){BODY_TYPE, color, ALIGN_CENTRE},
               as_duration((double)tick / playback_rate(&view->show->play), time));
}

static double warn(widgets *ui, double y, tint color, const char *text) {
    pill(ui, ui->brush.width / 2, y - PILL_SPACING, color, text);
    return y - PILL_SPACING;
}

static double list_warnings(widgets *ui, const throng_replay_info *info, double y) {
    char text[sizeof info->diverged_parts + 128];
    if (info->is_cut_short)
        y = warn(ui, y, TINT_WARNING,
                 "This recording was cut short. It plays up to its last whole part");
    if (info->rules != throng_rules_version()) {
        snprintf(text, sizeof text,
                 "Recorded under rules %" PRIu32 " and played under rules %" PRIu32
                 ", so it may drift between keyframes",
                 info->rules, throng_rules_version());
        y = warn(ui, y, TINT_WARNING, text);
    }
    if (!info->diverged_tick) return y;
    snprintf(text, sizeof text, "It diverged from the recording at tick %" PRIu64 ", in its %s",
             info->diverged_tick, info->diverged_parts);
    return warn(ui, y, TINT_ALARM, text);
}

double timeline(viewer *view, double y) {
    const playback *play = &view->show->play;
    if (!play->sim->replay) return y;
    throng_replay_info info = throng_get_replay_info(play->sim->replay);
    widgets *ui = &view->ui;
    double width = fmin(ui->brush.width - 2 * MARGIN, MOST_WIDTH);
    area bar = {(ui->brush.width - width) / 2, y - HEIGHT - MARGIN / 2.0, width, HEIGHT};
    area track = {bar.x + LABEL_WIDTH, bar.y, width - 2 * LABEL_WIDTH, HEIGHT};
    paint_box(&ui->brush, bar, CORNER, TINT_CARD);
    add_target(ui, (target){.box = bar});
    add_target(ui, (target){track, ACTION_SCRUB, 0});

    uint64_t tick = play->has_wish ? play->wished_tick : playback_tick(play);
    double x = x_of(play, track, tick), end = track.x + track.width;
    paint_span(&ui->brush, track, track.x, end, TINT_DISABLED);
    paint_span(&ui->brush, track, track.x, x, TINT_ACCENT);
    if (info.diverged_tick)
        paint_box(&ui->brush,
                  (area){x_of(play, track, info.diverged_tick) - 1, bar.y + 7, 2, HEIGHT - 14}, 0,
                  TINT_ALARM);
    paint_box(&ui->brush, (area){x - KNOB / 2.0, bar.y + (HEIGHT - KNOB) / 2.0, KNOB, KNOB},
              KNOB / 2.0, play->has_wish ? TINT_WARNING : TINT_TEXT);
    paint_time(view, (area){bar.x, bar.y, LABEL_WIDTH, HEIGHT}, TINT_TEXT, tick);
    paint_time(view, (area){end, bar.y, LABEL_WIDTH, HEIGHT}, TINT_QUIET, play->last_tick);
    return list_warnings(ui, &info, bar.y);
}
