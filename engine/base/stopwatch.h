// Wall time, for figures and for choices that change no result.
#ifndef THRONG_BASE_STOPWATCH_H
#define THRONG_BASE_STOPWATCH_H

// Since some moment in the past. It never goes back.
double tg_now_ms(void);

#endif
