#include "interop/readback.h"

#include "compute/context.h"

throng_status tg_readback_open(tg_readback *readback, tg_memory *from) {
    *readback = (tg_readback){.from = from};
    for (size_t i = 0; i < TG_COUNT(readback->copies); i++)
        TG_TRY(
            tg_pinned_create(from->compute, from->name, from->bytes, NULL, readback->copies + i));
    return THRONG_OK;
}

void tg_readback_close(tg_readback *readback) {
    tg_readback_forget(readback);
    for (size_t i = 0; i < TG_COUNT(readback->copies); i++) tg_pinned_destroy(readback->copies + i);
}

throng_status tg_readback_send_ahead(tg_readback *readback, size_t bytes) {
    tg_readback_forget(readback);
    return tg_transfer_begin(&readback->ahead, readback->from, 0, bytes,
                             readback->copies + !readback->shown);
}

void tg_readback_forget(tg_readback *readback) {
    tg_transfer_end(&readback->ahead);
}

throng_status tg_readback_deliver(tg_readback *readback, size_t bytes) {
    TG_TRY(tg_transfer_complete(&readback->ahead, readback->from, bytes,
                                readback->copies + !readback->shown, NULL, NULL));
    readback->shown = !readback->shown;
    return THRONG_OK;
}
