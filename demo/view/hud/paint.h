// Rounded rectangles and text over the picture. Lengths are in points, from the top left.
#ifndef DEMO_VIEW_HUD_PAINT_H
#define DEMO_VIEW_HUD_PAINT_H

#include "view/hud/glyphs.h"

#include <SDL_stdinc.h>

typedef uint32_t tint; // 0xRRGGBBAA, in sRGB

typedef struct area {
    double x, y, width, height;
} area;

typedef enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

typedef struct type_style {
    double size;
    tint color;
    alignment align;
} type_style;

// Starts zeroed.
typedef struct painter {
    double scale; // pixels a point
    double width, height;
    glyphs letters;
    SDL_iconv_t decoder;
    GLuint program, vertex_array, buffer;
    struct patch *patches;
    size_t count, room;
} painter;

void paint_begin(painter *brush, int pixels_wide, int pixels_high, double scale);
// Draws all that was painted since the beginning into the bound framebuffer.
void paint_end(painter *brush);
void paint_close(painter *brush);

// Returns a handle for paint_reshape, so that a panel can be sized after its contents.
size_t paint_box(painter *brush, area box, double radius, tint color);
void paint_reshape(painter *brush, size_t handle, area box);

// Text is UTF-8. A line is centred in its box's height, and cut short to fit its width.
void paint_text(painter *brush, area box, type_style style, const char *text);
// Breaks it at spaces into at most `most_lines`, each as high as `line`. Returns how many it took.
int paint_paragraph(painter *brush, area line, int most_lines, type_style style, const char *text);
double text_width(painter *brush, double size, const char *text);

#endif
