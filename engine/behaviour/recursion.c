#include "behaviour/recursion.h"

#include "behaviour/tokens.h"

#include <string.h>

enum { MOST_FUNCTIONS = 1024 };

typedef struct function {
    tg_token name;
    tg_scanner body; // as far as it has been read
    int depth;       // of brackets there
    enum { UNSEEN, RUNNING, CLEARED } progress;
    struct function *caller;
} function;

typedef struct call_graph {
    tg_host *host;
    const char *file;
    function *functions;
    size_t count;
} call_graph;

static tg_token next_outside_directives(tg_scanner *scanner, int *depth) {
    tg_token token = tg_next_token(scanner);
    while (token.kind && token.directive) token = tg_next_token(scanner);
    *depth += tg_token_is_among(token, "( {") - tg_token_is_among(token, ") }");
    return token;
}

static bool is_called(tg_token token, tg_scanner rest) {
    return token.kind == TG_TOKEN_WORD && !tg_token_begins(token, "__") &&
           tg_token_is(tg_peek_token(rest), "(");
}

static throng_status list_functions(call_graph *graph, const char *text) {
    tg_scanner scanner = tg_scan(text);
    int depth = 0;
    for (tg_token token, name = {0}; (token = next_outside_directives(&scanner, &depth)).kind;) {
        if (!depth && is_called(token, scanner)) name = token;
        if (!depth && tg_token_is_among(token, "; }")) name = (tg_token){0};
        if (depth != 1 || !name.kind || !tg_token_is(token, "{")) continue;
        if (graph->count == MOST_FUNCTIONS)
            return TG_FAIL(graph->host, THRONG_BAD_FILE,
                           "%s:%u: error: past the limit of %d functions in a file", graph->file,
                           name.line, MOST_FUNCTIONS);
        graph->functions[graph->count++] = (function){name, scanner, depth, UNSEEN, NULL};
    }
    return THRONG_OK;
}

static function *find(const call_graph *graph, tg_token name) {
    for (function *each = graph->functions; each < graph->functions + graph->count; each++)
        if (each->name.length == name.length &&
            memcmp(each->name.text, name.text, (size_t)name.length) == 0)
            return each;
    return NULL;
}

static function *enter(function *callee, function *caller) {
    callee->progress = RUNNING;
    callee->caller = caller;
    return callee;
}

static throng_status follow_calls(const call_graph *graph, function *first) {
    for (function *at = enter(first, NULL); at;) {
        tg_token token = next_outside_directives(&at->body, &at->depth);
        function *callee = is_called(token, at->body) ? find(graph, token) : NULL;
        if (callee && callee->progress == RUNNING)
            return TG_FAIL(graph->host, THRONG_BAD_FILE,
                           "%s:%u: error: this call of '%.*s' is recursive, which OpenCL C forbids",
                           graph->file, token.line, token.length, token.text);
        if (callee && callee->progress == UNSEEN) {
            at = enter(callee, at);
        } else if (!token.kind || !at->depth) {
            at->progress = CLEARED;
            at = at->caller;
        }
    }
    return THRONG_OK;
}

throng_status tg_refuse_recursion(tg_host *host, const throng_code_def *def) {
    call_graph graph = {host, def->file, tg_alloc(host, MOST_FUNCTIONS, sizeof(function)), 0};
    if (!graph.functions) return THRONG_OUT_OF_MEMORY;
    throng_status status = list_functions(&graph, def->text);
    for (size_t i = 0; status == THRONG_OK && i < graph.count; i++)
        if (graph.functions[i].progress == UNSEEN)
            status = follow_calls(&graph, graph.functions + i);
    tg_free(host, graph.functions);
    return status;
}
