// Finds what in the game's code can differ between devices. To tell a division of floats from one
// of whole numbers, it follows declarations and casts, but expands no macro.
#include "base/embedded.h"
#include "behaviour/tokens.h"
#include "sim/world.h"

#include <string.h>

extern const tg_file tg_custom_files[];

static const struct {
    const char *words, *advice;
} unportable_calls[] = {
    {"sqrt rsqrt hypot", "use throng_sqrt"},
    {"length distance fast_length fast_distance", "use throng_length"},
    {"normalize fast_normalize", "use throng_normalize"},
    {"dot", "use throng_dot"},
    {"cross", "use throng_cross"},
    {"sin cos tan sincos sinpi cospi tanpi", "use throng_sin and throng_cos"},
    {"atan2 atan asin acos atan2pi atanpi asinpi acospi", "use throng_atan2"},
    {"exp exp2 exp10 expm1 log log2 log10 log1p pow pown powr rootn cbrt sinh cosh tanh asinh "
     "acosh "
     "atanh erf erfc tgamma lgamma lgamma_r",
     "use throng_exp and throng_log"},
    {"mad fma mix smoothstep degrees radians", "write it out with + - and *"},
    {"get_global_id get_local_id get_group_id get_global_size get_local_size get_num_groups",
     "use throng_id"},
};

typedef enum type { UNKNOWN, WHOLE, REAL } type;

typedef struct declaration {
    const char *name;
    int length;
    type type;
    bool is_typedef;
} declaration;

// What is known inside one pair of brackets.
typedef struct level {
    type operand, cast;     // of the operand being read
    type callee;            // of the function that these brackets call
    type declaring;         // of the declaration that a comma would go on with
    bool is_product_real;   // so far
    bool is_product_varied; // not all literals, which the compiler works out exactly
    bool has_real, has_names, awaits_name;
    uint32_t division; // the line of one whose divisor is being read
} level;

enum { DEEPEST = 256 }; // which is as far as compilers go

typedef struct linter {
    tg_host *host;
    const char *file; // null while it only learns the API
    declaration *declarations;
    size_t count, room;
    level levels[DEEPEST], *at;
    bool is_in_typedef;
    uint32_t warnings;
} linter;

static void warn(linter *lint, tg_token token, const char *fault, const char *advice) {
    if (!lint->file) return;
    lint->warnings++;
    tg_log(lint->host, THRONG_LOG_WARNING, "%s:%u: %.*s%s can differ between devices; %s",
           lint->file, token.line, token.length, token.text, fault, advice);
}

static declaration look_up(const linter *lint, tg_token word) {
    for (size_t i = lint->count; word.kind == TG_TOKEN_WORD && i-- > 0;) {
        const declaration *known = lint->declarations + i;
        if (known->length == word.length && !memcmp(known->name, word.text, (size_t)word.length))
            return *known;
    }
    return (declaration){0};
}

static throng_status declare(linter *lint, tg_token name, type of) {
    if (!lint->file && !tg_token_begins(name, "throng_")) return THRONG_OK;
    TG_TRY(tg_reserve(lint->host, &lint->declarations, &lint->room, lint->count + 1,
                      sizeof *lint->declarations));
    lint->declarations[lint->count++] =
        (declaration){name.text, name.length, of, lint->is_in_typedef};
    return THRONG_OK;
}

static type type_named(const linter *lint, tg_token word) {
    if (word.kind != TG_TOKEN_WORD) return UNKNOWN;
    declaration known = look_up(lint, word);
    if (known.is_typedef) return known.type;
    while (word.text[word.length - 1] >= '0' && word.text[word.length - 1] <= '9') word.length--;
    if (tg_token_is_among(word, "float double half")) return REAL;
    return tg_token_is_among(word,
                             "bool char uchar short ushort int uint long ulong unsigned size_t")
               ? WHOLE
               : UNKNOWN;
}

static type type_of_word(const linter *lint, tg_token word) {
    if (tg_token_begins(word, "convert_") || tg_token_begins(word, "as_")) {
        const char *to = strchr(word.text, '_') + 1;
        return strncmp(to, "float", strlen("float")) == 0 ? REAL : WHOLE;
    }
    if (tg_token_begins(word, "M_") || tg_token_begins(word, "FLT_")) return REAL;
    return tg_token_is(word, "sizeof") ? WHOLE : look_up(lint, word).type;
}

static bool holds_any(tg_token token, const char *letters) {
    for (int i = 0; i < token.length; i++)
        if (strchr(letters, token.text[i])) return true;
    return false;
}

static type type_of_number(tg_token number) {
    return holds_any(number, holds_any(number, "xX") ? "pP" : ".eE") ? REAL : WHOLE;
}

// That of the first float in its line, if there is one.
static type type_of_macro(const linter *lint, tg_scanner body) {
    for (tg_token token; (token = tg_next_token(&body)).kind && token.directive > 1;)
        if (token.kind == TG_TOKEN_NUMBER ? type_of_number(token) == REAL
                                          : type_of_word(lint, token) == REAL)
            return REAL;
    return UNKNOWN;
}

static void end_operand(linter *lint, bool ends_product) {
    level *at = lint->at;
    at->is_product_real |= (at->cast ? at->cast : at->operand) == REAL;
    at->has_real |= at->is_product_real;
    if (at->division && at->is_product_real && at->is_product_varied)
        warn(lint, (tg_token){.text = "", .line = at->division}, "a division of floats",
             "use throng_divide, or multiply");
    at->operand = at->cast = UNKNOWN;
    at->division = 0;
    if (ends_product) at->is_product_real = at->is_product_varied = false;
}

static void check_call(linter *lint, tg_token word) {
    for (size_t i = 0; i < TG_COUNT(unportable_calls); i++)
        if (tg_token_is_among(word, unportable_calls[i].words))
            warn(lint, word, "", unportable_calls[i].advice);
    if (look_up(lint, word).name) return;
    if (tg_token_begins(word, "native_") || tg_token_begins(word, "half_"))
        warn(lint, word, "", "use the throng_ functions");
    if (tg_token_begins(word, "atomic_") || tg_token_begins(word, "atom_"))
        warn(lint, word, "", "use throng_deposit");
}

static throng_status read_word(linter *lint, tg_token last, tg_token word, tg_scanner rest) {
    level *at = lint->at;
    if (word.directive == 3 && tg_token_is(last, "define"))
        return declare(lint, word, type_of_macro(lint, rest));
    if (tg_token_is_among(last, ". ->")) {
        if (!at->operand) at->operand = look_up(lint, word).type;
        return THRONG_OK;
    }
    if (tg_token_is_among(word, "double double2 double3 double4 half2 half3 half4"))
        warn(lint, word, "", "use float");
    if (tg_token_is_among(word, "FP_CONTRACT fp_contract"))
        warn(lint, word, " lets results round in ways that", "leave it off");
    lint->is_in_typedef |= tg_token_is(word, "typedef");
    if (type_named(lint, word)) {
        at->declaring = type_named(lint, word);
        at->awaits_name = true;
        return THRONG_OK;
    }
    if (tg_token_is_among(word, "const restrict volatile return")) return THRONG_OK;
    if (at->awaits_name) TG_TRY(declare(lint, word, at->declaring));
    at->awaits_name = false;
    if (tg_token_is(tg_peek_token(rest), "(")) check_call(lint, word);
    at->operand = type_of_word(lint, word);
    at->is_product_varied = at->has_names = true;
    return THRONG_OK;
}

static void open_brackets(linter *lint, tg_token last) {
    if (lint->at == lint->levels + DEEPEST - 1) return;
    type callee = last.kind == TG_TOKEN_WORD ? lint->at->operand : UNKNOWN;
    *++lint->at = (level){.callee = callee};
}

static void close_brackets(linter *lint, tg_token last, tg_token mark) {
    end_operand(lint, true);
    if (lint->at == lint->levels) return;
    level inner = *lint->at--, *at = lint->at;
    if (tg_token_is(mark, "]")) return;
    at->is_product_varied |= inner.has_names;
    at->has_names |= inner.has_names;
    if (!inner.callee && type_named(lint, last))
        at->cast = at->cast ? at->cast : type_named(lint, last);
    else
        at->operand = inner.callee ? inner.callee : inner.has_real ? REAL : WHOLE;
}

static void read_mark(linter *lint, tg_token last, tg_token mark) {
    bool follows_operand = last.kind != TG_TOKEN_MARK || tg_token_is_among(last, ") ] + -");
    if (!tg_token_is(mark, "*"))
        lint->at->awaits_name = lint->at->declaring && tg_token_is(mark, ",");
    if (tg_token_is_among(mark, "( [")) {
        open_brackets(lint, last);
    } else if (tg_token_is_among(mark, ") ]")) {
        close_brackets(lint, last, mark);
    } else if (tg_token_is_among(mark, "; { } #")) {
        end_operand(lint, true);
        lint->at->declaring = UNKNOWN;
        lint->is_in_typedef = false;
    } else if (follows_operand && !tg_token_is_among(mark, ". ->")) {
        end_operand(lint, !tg_token_is_among(mark, "* / %"));
        if (tg_token_is(mark, "/")) lint->at->division = mark.line;
    }
}

static void read_number(linter *lint, tg_token number) {
    lint->at->operand = type_of_number(number);
    if (lint->at->operand == REAL && !strchr("fF", number.text[number.length - 1]))
        warn(lint, number, " is a double only where there are doubles, and so", "end it with f");
}

static throng_status read_text(linter *lint, const char *text) {
    lint->at = lint->levels;
    *lint->at = (level){0};
    tg_scanner scanner = tg_scan(text);
    for (tg_token token, last = {0}; (token = tg_next_token(&scanner)).kind; last = token) {
        if (last.directive && !token.directive) end_operand(lint, true);
        if (token.kind == TG_TOKEN_WORD) TG_TRY(read_word(lint, last, token, scanner));
        if (token.kind == TG_TOKEN_NUMBER) read_number(lint, token);
        if (token.kind == TG_TOKEN_MARK) read_mark(lint, last, token);
    }
    end_operand(lint, true);
    return THRONG_OK;
}

static throng_status read_all(linter *lint, const tg_codes *codes) {
    for (const tg_file *file = tg_custom_files; file->name; file++)
        TG_TRY(read_text(lint, file->text));
    size_t api_names = lint->count;
    for (uint32_t i = 0; i < codes->count; i++) {
        if (tg_first_with_text(codes, i) != i) continue;
        lint->file = codes->defs[i].file;
        lint->count = api_names;
        TG_TRY(read_text(lint, codes->defs[i].text));
    }
    return THRONG_OK;
}

throng_status throng_lint_code(throng_world *world, uint32_t *warnings) {
    if (warnings) *warnings = 0;
    if (!world) return THRONG_INVALID_ARGUMENT;
    linter lint = {.host = &world->host};
    throng_status status = read_all(&lint, &world->behaviours.codes);
    tg_free(lint.host, lint.declarations);
    if (warnings) *warnings = lint.warnings;
    return status;
}
