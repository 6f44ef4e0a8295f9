target_sources(throng PRIVATE buildings.c dissection.c kinds.c parts.c plans.c schedules.c squares.c
               survey.c)
