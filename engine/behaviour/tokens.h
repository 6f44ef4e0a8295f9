// Splits OpenCL C into tokens, without its comments. Macros are not expanded.
#ifndef THRONG_BEHAVIOUR_TOKENS_H
#define THRONG_BEHAVIOUR_TOKENS_H

#include "base/host.h"

typedef enum tg_token_kind {
    TG_TOKEN_END,
    TG_TOKEN_WORD,
    TG_TOKEN_NUMBER,
    TG_TOKEN_QUOTED,
    TG_TOKEN_MARK,        // one character, or "->"
    TG_TOKEN_OPEN_COMMENT // that never ends
} tg_token_kind;

typedef struct tg_token {
    tg_token_kind kind;
    const char *text;
    int length;
    uint32_t line;
    uint32_t directive; // its place in a preprocessor line, where "#" is 1, or else 0
} tg_token;

typedef struct tg_scanner {
    const char *next;
    uint32_t line, directive;
} tg_scanner;

// The text ends with a zero.
tg_scanner tg_scan(const char *text);
tg_token tg_next_token(tg_scanner *scanner);
tg_token tg_peek_token(tg_scanner scanner);

bool tg_token_is(tg_token token, const char *text);
bool tg_token_begins(tg_token token, const char *start);
// `words` has a space between each.
bool tg_token_is_among(tg_token token, const char *words);
bool tg_is_identifier(const char *text);

typedef void (*tg_name_visitor)(tg_token name, bool is_macro, void *user);
// Visits each macro, and each name that the text declares outside its functions.
void tg_visit_names(const char *text, tg_name_visitor visit, void *user);

#endif
