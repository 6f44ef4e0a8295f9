target_sources(throng PRIVATE atlas.c buildings.c dissection.c kinds.c networks.c parts.c phases.c
               plans.c schedules.c squares.c survey.c)
