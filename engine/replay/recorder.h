// What a rewind needs of a recorder.
#ifndef THRONG_REPLAY_RECORDER_H
#define THRONG_REPLAY_RECORDER_H

#include "replay/writer.h"

// A point in a recording. Starts zeroed.
typedef struct tg_bookmark {
    uint32_t recording; // which of the world's, from 1
    tg_file_end end;
    tg_tables unwritten;
    uint64_t next_keyframe;
} tg_bookmark;

// For a world that is not being recorded, these do nothing.
throng_status tg_mark_recording(throng_world *world, tg_bookmark *mark);
throng_status tg_check_bookmark(throng_world *world, const tg_bookmark *mark);
// Takes out all that was recorded since. A failure ends the recording.
void tg_return_to_bookmark(throng_world *world, const tg_bookmark *mark);

#endif
