target_sources(throng PRIVATE foliage.c forest.c growth.c wood.c)
