#include "view/figures.h"

#include "report.h"

enum { RENEW_MS = 500, SAMPLES = 15 };

static void renew(figures *measured, const viewing *show) {
    readings now = measured->shown;
    now.fps = 1000 * measured->frames / measured->ms;
    now.speed = 1000 * measured->ticks / playback_rate(&show->play) / measured->ms;
    now.tick_ms = series_latest(&show->sim.tick_ms, SAMPLES).median;
    now.draw_ms = series_latest(&show->screen.draw_ms, SAMPLES).median;
    if (measured->ticks > 0) {
        now.bytes_up = measured->bytes_up / measured->ticks;
        now.bytes_down = measured->bytes_down / measured->ticks;
        for (throng_phase phase = 0; phase < THRONG_PHASES; phase++)
            now.phase_ms[phase] = measured->phase_ms[phase] / measured->ticks;
    }
    *measured = (figures){.shown = now, .interval_ms = measured->interval_ms};
}

void figures_add(figures *measured, const viewing *show, const throng_stats *before, double ms) {
    const throng_world *world = show->sim.world;
    throng_stats after = throng_get_stats(world);
    double ticks = (double)(after.ticks - before->ticks);
    series_add(&measured->interval_ms, ms);
    measured->ms += ms;
    measured->frames++;
    measured->ticks += ticks;
    measured->bytes_up += (double)(after.bytes_to_device - before->bytes_to_device);
    measured->bytes_down += (double)(after.bytes_from_device - before->bytes_from_device);
    for (throng_phase phase = 0; phase < THRONG_PHASES; phase++)
        measured->phase_ms[phase] += ticks * throng_phase_ms(world, phase);
    if (measured->ms >= RENEW_MS) renew(measured, show);
}

void figures_report(const figures *measured, cJSON *result) {
    double median = series_whole(&measured->interval_ms).median;
    report_add_timing(result, "interval_ms", &measured->interval_ms);
    report_add_figure(result, "fps", median > 0 ? 1000 / median : 0);
}

void figures_clear(figures *measured) {
    series_free(&measured->interval_ms);
    *measured = (figures){0};
}
