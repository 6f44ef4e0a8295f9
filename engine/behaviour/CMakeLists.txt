target_sources(throng PRIVATE lookouts.c names.c rules.c script.c source.c terms.c)
