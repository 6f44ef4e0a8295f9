// Reads a clip's name as words, to tell the plain form of a gait from its variants.
#include "render/model/source.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

static const char turning_words[] =
    "back|backward|backwards|bwd|reverse|left|right|l|r|bl|br|fl|fr|strafe|strafing|side|sideways|"
    "turn|turning";
// These leave a gait as it is. The first are what remains of "Walking", "Running" and the like.
static const char neutral_words[] =
    "ing|ning|ming|ting|forward|forwards|fwd|front|f|a|loop|cycle|normal|in|place|inplace";

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool runs_on(const char *name, const char *at) {
    if (at == name) return false;
    if (is_small(*at)) return is_small(at[-1]) || is_capital(at[-1]);
    return is_capital(*at) && is_capital(at[-1]) && !is_small(at[1]);
}

// Where a word of the name, as in "2_move" or "FastWalking", begins with `word`, or null.
static const char *find_start(const char *name, const char *word) {
    for (const char *at = name; *at; at++) {
        char start[LONGEST_WORD];
        snprintf(start, sizeof start, "%.*s", (int)strlen(word), at);
        if (!runs_on(name, at) && tg_compare_words(start, word) == 0) return at;
    }
    return NULL;
}

static void weigh_words(const char *from, const char *end, tg_mention *mention) {
    for (const char *at = from, *next; at < end; at = next) {
        next = at + 1;
        if (!is_small(*at) && !is_capital(*at)) continue;
        while (next < end && runs_on(from, next)) next++;
        char word[LONGEST_WORD];
        snprintf(word, sizeof word, "%.*s", (int)(next - at), at);
        mention->turns_aside |= tg_find_word(turning_words, word) >= 0;
        if (tg_find_word(neutral_words, word) < 0) mention->fuss += MAXLEN; // outweighs any length
    }
}

tg_mention tg_find_mention(const char *name, const char *word) {
    const char *bar = strrchr(name, '|');
    if (bar) name = bar + 1;
    const char *start = find_start(name, word);
    tg_mention mention = {.found = start != NULL, .fuss = strlen(name)};
    if (!start) return mention;
    weigh_words(name, start, &mention);
    weigh_words(start + strlen(word), name + strlen(name), &mention);
    return mention;
}
