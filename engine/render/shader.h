// Builds programs from the files in shaders/. One file holds all the stages of a program, under
// #ifdef VERTEX, GEOMETRY, FRAGMENT or COMPUTE.
#ifndef THRONG_RENDER_SHADER_H
#define THRONG_RENDER_SHADER_H

#include "base/host.h"

#include <GL/glew.h>

typedef enum tg_program_kind {
    TG_DRAWS,    // vertex and fragment
    TG_EXPANDS,  // vertex, geometry and fragment
    TG_CAPTURES, // vertex and geometry, whose output `kept` goes to transform feedback
    TG_RECORDS,  // vertex alone, likewise
    TG_COMPUTES
} tg_program_kind;

// `files` is names without their extension, such as "light body", and sight.glsl comes before
// them. `defines` is GLSL. Samplers and uniform blocks are connected by their names.
throng_status tg_build_program(tg_host *host, tg_program_kind kind, const char *defines,
                               const char *files, GLuint *program);

#endif
