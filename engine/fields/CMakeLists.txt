target_sources(throng PRIVATE fields.c layers.c lifting.c outline.c painting.c reading.c strokes.c
               updates.c upload.c)
