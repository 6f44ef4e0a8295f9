#include "view/hud/paint.h"

#include "outcome.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 512, ELLIPSIS = 0x2026, REPLACEMENT = 0xfffd };

// In pixels.
typedef struct patch {
    float box[4];
    float sheet_x, sheet_y, radius; // a letter has a negative radius
    tint color;
} patch;

typedef struct phrase {
    uint32_t letters[MOST_LETTERS];
    int count;
} phrase;

static const char vertex_source[] =
    "#version 330 core\n"
    "layout(location = 0) in vec4 box;\n"
    "layout(location = 1) in vec3 form;\n"
    "layout(location = 2) in uint rgba;\n"
    "uniform vec2 window;\n"
    "out vec2 within;\n"
    "flat out vec2 half_size;\n"
    "flat out vec3 shape;\n"
    "flat out vec4 color;\n"
    "void main() {\n"
    "    within = vec2(gl_VertexID & 1, gl_VertexID >> 1) * box.zw;\n"
    "    half_size = box.zw / 2.0;\n"
    "    shape = form;\n"
    "    color = vec4(uvec4(rgba) >> uvec4(24, 16, 8, 0) & 255u) / 255.0;\n"
    "    gl_Position = vec4(((box.xy + within) / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);\n"
    "}\n";

static const char fragment_source[] =
    "#version 330 core\n"
    "uniform sampler2D sheet;\n"
    "in vec2 within;\n"
    "flat in vec2 half_size;\n"
    "flat in vec3 shape;\n"
    "flat in vec4 color;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    vec2 past = max(abs(within - half_size) - half_size + shape.z, 0.0);\n"
    "    float cover = clamp(max(shape.z, 0.5) + 0.5 - length(past), 0.0, 1.0);\n"
    "    if (shape.z < 0.0) {\n"
    "        cover = texelFetch(sheet, ivec2(shape.xy + within), 0).r;\n"
    "        cover *= 1.4 - 0.4 * cover; // light letters on dark would look thin\n"
    "    }\n"
    "    pixel = vec4(color.rgb, color.a * cover);\n"
    "}\n";

static void attach(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void create(painter *brush) {
    brush->decoder = SDL_iconv_open("UCS-4LE", "UTF-8");
    brush->program = glCreateProgram();
    attach(brush->program, GL_VERTEX_SHADER, vertex_source);
    attach(brush->program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(brush->program);
    glGenVertexArrays(1, &brush->vertex_array);
    glGenBuffers(1, &brush->buffer);
    glBindVertexArray(brush->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, brush->buffer);
    // NOLINTBEGIN(performance-no-int-to-ptr): GL takes offsets as pointers
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(patch), (void *)offsetof(patch, box));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(patch),
                          (void *)offsetof(patch, sheet_x));
    glVertexAttribIPointer(2, 1, GL_UNSIGNED_INT, sizeof(patch), (void *)offsetof(patch, color));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
}

void paint_begin(painter *brush, int pixels_wide, int pixels_high, double scale) {
    if (!brush->program) create(brush);
    brush->scale = scale;
    brush->width = pixels_wide / scale;
    brush->height = pixels_high / scale;
    brush->count = 0;
    glViewport(0, 0, pixels_wide, pixels_high);
    glyphs_begin(&brush->letters);
}

void paint_end(painter *brush) {
    glUseProgram(brush->program);
    glUniform2f(glGetUniformLocation(brush->program, "window"),
                (float)(brush->width * brush->scale), (float)(brush->height * brush->scale));
    glBindVertexArray(brush->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, brush->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(brush->count * sizeof(patch)), brush->patches,
                 GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)brush->count);
    glDisable(GL_BLEND);
}

void paint_close(painter *brush) {
    if (!brush->program) return;
    SDL_iconv_close(brush->decoder);
    glDeleteProgram(brush->program);
    glDeleteVertexArrays(1, &brush->vertex_array);
    glDeleteBuffers(1, &brush->buffer);
    glyphs_close(&brush->letters);
    free(brush->patches);
    *brush = (painter){0};
}

static size_t add(painter *brush, patch made) {
    if (brush->count == brush->room) {
        brush->room = 2 * brush->room + 1024;
        brush->patches = resize_or_exit(brush->patches, brush->room, sizeof made);
    }
    brush->patches[brush->count] = made;
    return brush->count++;
}

// Edges fall on whole pixels, and nothing is thinner than one.
void paint_reshape(painter *brush, size_t handle, area box) {
    float *pixels = brush->patches[handle].box;
    pixels[0] = roundf((float)(box.x * brush->scale));
    pixels[1] = roundf((float)(box.y * brush->scale));
    pixels[2] = fmaxf(roundf((float)((box.x + box.width) * brush->scale)) - pixels[0], 1);
    pixels[3] = fmaxf(roundf((float)((box.y + box.height) * brush->scale)) - pixels[1], 1);
}

size_t paint_box(painter *brush, area box, double radius, tint color) {
    size_t handle = add(brush, (patch){.radius = (float)(radius * brush->scale), .color = color});
    paint_reshape(brush, handle, box);
    return handle;
}

// A file's name may be in any encoding, so the text ends in a mark where it stops being UTF-8.
static void decode(const painter *brush, const char *text, phrase *decoded) {
    char *out = (char *)decoded->letters;
    size_t left = strlen(text), room = sizeof decoded->letters - sizeof *decoded->letters;
    SDL_iconv(brush->decoder, &text, &left, &out, &room);
    decoded->count = (int)((uint32_t *)out - decoded->letters);
    if (left) decoded->letters[decoded->count++] = REPLACEMENT;
}

static int pixels_of(const painter *brush, double size) {
    return (int)fmax(round(size * brush->scale), 1);
}

static double advance_of(painter *brush, double size, uint32_t letter) {
    return glyphs_find(&brush->letters, letter, pixels_of(brush, size), 0).advance / brush->scale;
}

// How many of the letters fit a width, which is then set to what they take.
static int fit(painter *brush, double size, const uint32_t *letters, int count, double *width) {
    double most = *width + 1e-6;
    *width = 0;
    for (int i = 0; i < count; i++) {
        double advance = advance_of(brush, size, letters[i]);
        if (*width + advance > most) return i;
        *width += advance;
    }
    return count;
}

static void set_line(painter *brush, area box, type_style style, uint32_t *letters, int count) {
    double width = box.width;
    if (fit(brush, style.size, letters, count, &width) < count) {
        width = box.width - advance_of(brush, style.size, ELLIPSIS);
        count = fit(brush, style.size, letters, count, &width);
        letters[count++] = ELLIPSIS;
        width += advance_of(brush, style.size, ELLIPSIS);
    }
    double pen = (box.x + (box.width - width) * style.align / 2) * brush->scale;
    double baseline = round((box.y + box.height / 2 + 0.36 * style.size) * brush->scale);
    for (int i = 0; i < count; i++) {
        double x = floor(pen);
        glyph found = glyphs_find(&brush->letters, letters[i], pixels_of(brush, style.size),
                                  (int)((pen - x) * GLYPH_SHIFTS));
        add(brush, (patch){{(float)(x + found.left), (float)(baseline + found.top),
                            (float)found.width, (float)found.height},
                           (float)found.x,
                           (float)found.y,
                           -1,
                           style.color});
        pen += found.advance;
    }
}

int paint_paragraph(painter *brush, area line, int most_lines, type_style style, const char *text) {
    phrase all;
    decode(brush, text, &all);
    int lines = 0;
    for (int first = 0; first < all.count;) {
        uint32_t *letters = all.letters + first;
        double width = line.width;
        int left = all.count - first, fitting = fit(brush, style.size, letters, left, &width);
        int taken = fitting;
        while (taken < left && taken > 0 && letters[taken] != ' ') taken--;
        bool is_cut = !taken && fitting; // a word, such as a path, that is longer than a line
        if (is_cut) taken = fitting;
        if (++lines == most_lines || !taken) taken = left;
        set_line(brush, line, style, letters, taken);
        first += taken + !is_cut;
        line.y += line.height;
    }
    return lines;
}

void paint_text(painter *brush, area box, type_style style, const char *text) {
    paint_paragraph(brush, box, 1, style, text);
}

double text_width(painter *brush, double size, const char *text) {
    phrase all;
    decode(brush, text, &all);
    double width = INFINITY;
    fit(brush, size, all.letters, all.count, &width);
    return width;
}
