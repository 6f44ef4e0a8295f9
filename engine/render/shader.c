#include "render/shader.h"

#include "base/embedded.h"
#include "render/gl_state.h"

#include <stdio.h>
#include <string.h>

extern const tg_file tg_shader_files[];

enum { MAX_PARTS = 32, MAX_LOG = 1500 };

typedef struct stage {
    GLenum type;
    const char *head;
} stage;

static const stage stages[][3] = {
    [TG_DRAWS] = {{GL_VERTEX_SHADER, "#version 330 core\n#define VERTEX\n#define PASSED out\n"},
                  {GL_FRAGMENT_SHADER, "#version 330 core\n#define FRAGMENT\n#define PASSED in\n"}},
    [TG_EXPANDS] = {{GL_VERTEX_SHADER, "#version 330 core\n#define VERTEX\n"},
                    {GL_GEOMETRY_SHADER,
                     "#version 330 core\n#define GEOMETRY\n#define PASSED out\n"},
                    {GL_FRAGMENT_SHADER,
                     "#version 330 core\n#define FRAGMENT\n#define PASSED in\n"}},
    [TG_CAPTURES] = {{GL_VERTEX_SHADER, "#version 330 core\n#define VERTEX\n"},
                     {GL_GEOMETRY_SHADER, "#version 330 core\n#define GEOMETRY\n"}},
    [TG_RECORDS] = {{GL_VERTEX_SHADER, "#version 330 core\n#define VERTEX\n"}},
    [TG_COMPUTES] = {{GL_COMPUTE_SHADER, "#version 430 core\n#define COMPUTE\n"}},
};

static const char *text_of(const char *name, size_t length) {
    char ending[64];
    snprintf(ending, sizeof ending, "/%.*s.glsl", (int)length, name);
    for (const tg_file *file = tg_shader_files; file->name; file++)
        if (strstr(file->name, ending)) return file->text;
    return "#error no such shader file\n";
}

static throng_status attach(tg_host *host, GLuint program, const stage *part, const char *defines,
                            const char *files) {
    const char *texts[MAX_PARTS] = {part->head, defines, text_of("sight", strlen("sight"))};
    GLsizei count = 3;
    for (const char *name = files; *name && count + 2 <= MAX_PARTS; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        texts[count++] = "#line 1\n";
        texts[count++] = text_of(name, length);
        name += length;
    }
    GLuint shader = glCreateShader(part->type);
    glShaderSource(shader, count, texts, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[MAX_LOG] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled) return THRONG_OK;
    return TG_FAIL(host, THRONG_GL_ERROR,
                   "%s cannot compile the shaders \"%s\"; update the graphics driver:\n%s",
                   glGetString(GL_RENDERER), files, log);
}

static void connect_by_name(GLuint program) {
    static const char *const blocks[TG_BLOCKS] = {"sight_block", "species_block"};
    for (GLuint i = 0; i < TG_BLOCKS; i++) {
        GLuint index = glGetUniformBlockIndex(program, blocks[i]);
        if (index != GL_INVALID_INDEX) glUniformBlockBinding(program, index, i);
    }
    glUseProgram(program);
    for (GLint unit = 0; unit < TG_UNITS; unit++)
        glUniform1i(glGetUniformLocation(program, tg_units[unit].sampler), unit);
}

throng_status tg_build_program(tg_host *host, tg_program_kind kind, const char *defines,
                               const char *files, GLuint *program) {
    *program = glCreateProgram();
    for (size_t i = 0; i < TG_COUNT(*stages) && stages[kind][i].head; i++)
        TG_TRY(attach(host, *program, &stages[kind][i], defines, files));
    if (kind == TG_CAPTURES || kind == TG_RECORDS)
        glTransformFeedbackVaryings(*program, 1, (const char *[]){"kept"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(*program);
    GLint linked = GL_FALSE;
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[MAX_LOG] = "";
        glGetProgramInfoLog(*program, sizeof log, NULL, log);
        return TG_FAIL(host, THRONG_GL_ERROR,
                       "%s cannot link the shaders \"%s\"; update the graphics driver:\n%s",
                       glGetString(GL_RENDERER), files, log);
    }
    connect_by_name(*program);
    return THRONG_OK;
}
