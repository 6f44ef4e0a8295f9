target_sources(throng PRIVATE code.c code_source.c lint.c recursion.c tokens.c
  lookouts.c names.c rules.c script.c source.c terms.c)
