/* Types that every part of Throng shares. */
#ifndef THRONG_BASE_H
#define THRONG_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum throng_status {
    THRONG_OK = 0,
    THRONG_INVALID_ARGUMENT, /* null, NaN or out of range */
    THRONG_STALE_HANDLE,     /* names nothing in this world, or something destroyed */
    THRONG_WRONG_STATE,      /* the call is not allowed at this point in the world's life */
    THRONG_LIMIT,            /* past a documented limit */
    THRONG_OUT_OF_MEMORY,
    THRONG_NO_DEVICE,    /* no OpenCL, or no device that matches */
    THRONG_DEVICE_ERROR, /* an OpenCL call, a kernel build or the self-test failed */
    THRONG_NO_SHARING,   /* the shared path was demanded and does not work here */
    THRONG_GL_ERROR,
    THRONG_BAD_FILE,
    THRONG_FILE_ERROR,  /* a file could not be written */
    THRONG_OTHER_RULES, /* a recording was made under other rules, so its hashes say nothing */
    THRONG_CODE_REFUSED /* a file carries code, and the caller has not allowed that */
} throng_status;

/* A failure's cause and remedy, for calls that have no world to hold them. */
typedef struct throng_error {
    char message[2048];
} throng_error;

typedef enum throng_log_level {
    THRONG_LOG_ERROR,
    THRONG_LOG_WARNING,
    THRONG_LOG_INFO
} throng_log_level;

/* All optional. Give both `allocate` and `release`, or neither. Memory must be aligned as malloc
 * aligns it. Hooks run on the thread that made the call. */
typedef struct throng_hooks {
    void *(*allocate)(size_t bytes, void *user);
    void (*release)(void *memory, void *user);
    void (*log)(throng_log_level level, const char *message, void *user);
    void *user;
} throng_hooks;

typedef struct throng_vec3 {
    double x, y, z;
} throng_vec3;

typedef enum throng_shape_kind {
    THRONG_SHAPE_NONE = 0,
    THRONG_SHAPE_BOX,    /* between the corners a and b, along the axes */
    THRONG_SHAPE_SPHERE, /* within radius of a */
    THRONG_SHAPE_CAPSULE /* within radius of the line from a to b */
} throng_shape_kind;

/* A solid, or a region that a command names. */
typedef struct throng_shape {
    throng_shape_kind kind;
    throng_vec3 a, b;
    double radius;
} throng_shape;

typedef struct throng_world throng_world;

/* Handles are passed by value, and all zero is null. A stale one never reaches anything else: a
 * group's carries a generation, species last as long as their world, and an agent's id is never
 * given out twice. */
typedef struct throng_species {
    uint32_t id; /* 1 for the first species added, and so on; vertices hold id - 1 */
} throng_species;

typedef struct throng_group {
    uint32_t index, generation;
} throng_group;

typedef struct throng_agent {
    uint64_t id;
} throng_agent;

/* "major.minor.patch" of the library that is running. */
const char *throng_version(void);

/* A few words for a status, such as "invalid argument". */
const char *throng_status_name(throng_status status);

#ifdef __cplusplus
}
#endif
#endif
