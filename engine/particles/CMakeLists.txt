target_sources(throng PRIVATE emitters.c phase.c rules.c view.c)
