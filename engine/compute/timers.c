#include "compute/timers.h"

#include "compute/tuner.h"

typedef struct timed_launch {
    cl_event event; // stays null if the launch failed
    int timer;
    double *own_ms;
} timed_launch;

struct tg_timers {
    timed_launch *launches;
    size_t count, capacity;
    bool profiles;
};

throng_status tg_timers_create(tg_compute *compute, const throng_device_def *def) {
    if (!def->profile && !tg_holds_trials(def->tuning, &compute->device.info)) return THRONG_OK;
    compute->timers = tg_alloc(compute->host, 1, sizeof *compute->timers);
    if (!compute->timers) return THRONG_OUT_OF_MEMORY;
    compute->timers->profiles = def->profile;
    return THRONG_OK;
}

static void forget_launches(tg_compute *compute) {
    tg_timers *timers = compute->timers;
    for (size_t i = 0; i < timers->count; i++)
        if (timers->launches[i].event) compute->device.cl.clReleaseEvent(timers->launches[i].event);
    timers->count = 0;
}

void tg_timers_destroy(tg_compute *compute) {
    if (!compute->timers) return;
    forget_launches(compute);
    tg_free(compute->host, compute->timers->launches);
    tg_free(compute->host, compute->timers);
}

throng_status tg_timers_next_event(tg_compute *compute, int timer, double *own_ms,
                                   cl_event **event) {
    *event = NULL;
    if (timer < TG_UNTIMED || timer >= TG_TIMERS)
        return TG_FAIL(compute->host, THRONG_INVALID_ARGUMENT,
                       "there is no timer %d; use one below %d", timer, TG_TIMERS);
    tg_timers *timers = compute->timers;
    if (!timers) return THRONG_OK;
    if (!timers->profiles) timer = TG_UNTIMED;
    if (timer == TG_UNTIMED && !own_ms) return THRONG_OK;
    TG_TRY(tg_reserve(compute->host, &timers->launches, &timers->capacity, timers->count + 1,
                      sizeof *timers->launches));
    timed_launch *launch = &timers->launches[timers->count++];
    *launch = (timed_launch){.timer = timer};
    launch->own_ms = own_ms;
    *event = &launch->event;
    return THRONG_OK;
}

static throng_status add_time(tg_compute *compute, const timed_launch *launch, double *ms) {
    if (!launch->event) return THRONG_OK;
    cl_ulong start_ns = 0, end_ns = 0;
    TG_TRY(TG_CL(compute, NULL, clGetEventProfilingInfo, launch->event, CL_PROFILING_COMMAND_START,
                 sizeof start_ns, &start_ns, NULL));
    TG_TRY(TG_CL(compute, NULL, clGetEventProfilingInfo, launch->event, CL_PROFILING_COMMAND_END,
                 sizeof end_ns, &end_ns, NULL));
    double taken = end_ns > start_ns ? (double)(end_ns - start_ns) * 1e-6 : 0;
    if (launch->timer != TG_UNTIMED) ms[launch->timer] += taken;
    if (launch->own_ms) *launch->own_ms = taken;
    return THRONG_OK;
}

throng_status tg_compute_take_times(tg_compute *compute, double ms[TG_TIMERS]) {
    tg_timers *timers = compute->timers;
    if (!timers) return THRONG_OK;
    throng_status status = THRONG_OK;
    for (size_t i = 0; i < timers->count && status == THRONG_OK; i++)
        status = add_time(compute, &timers->launches[i], ms);
    forget_launches(compute);
    return status;
}
