// Bytes that travel with a world and mean nothing to it.
#ifndef THRONG_SIM_ATTACHMENTS_H
#define THRONG_SIM_ATTACHMENTS_H

#include "base/host.h"
#include "throng/world.h"

typedef struct tg_attachment {
    char name[THRONG_MAX_NAME + 1];
    void *bytes;
    size_t count;
} tg_attachment;

typedef struct tg_attachments {
    tg_attachment entries[THRONG_MAX_ATTACHMENTS];
    uint32_t count;
} tg_attachments;

void tg_attachments_free(const tg_host *host, tg_attachments *attachments);

#endif
