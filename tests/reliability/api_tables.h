// Every public function that takes an argument, apart from the renderer's. See api_tables.py.
#ifndef THRONG_TESTS_RELIABILITY_API_TABLES_H
#define THRONG_TESTS_RELIABILITY_API_TABLES_H

#include "throng/replay.h"
#include "throng/scene.h"
#include "throng/throng.h"

enum { MOST_PARAMETERS = 8 };

typedef enum leaf_kind { REAL, FLOAT, WORD, LONG, POINTER } leaf_kind;

// A number or a pointer within an argument.
typedef struct api_leaf {
    const char *name; // such as ".region.a.x", or "" for the whole
    size_t offset;
    leaf_kind kind;
} api_leaf;

// Each list here ends with an item that is zeroed.
typedef struct api_parameter {
    const char *type; // without its const and its last star
    bool is_pointer, is_read;
    const api_leaf *leaves;
} api_parameter;

typedef struct api_function {
    const char *name; // without "throng_"
    throng_status (*call)(void **addresses_of_arguments);
    bool gives_status;
    api_parameter parameters[MOST_PARAMETERS];
} api_function;

extern const api_function api_functions[];

#endif
