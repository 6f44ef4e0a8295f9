// Letters of the built-in font, drawn into a texture as they are first needed.
#ifndef DEMO_VIEW_HUD_GLYPHS_H
#define DEMO_VIEW_HUD_GLYPHS_H

#include <GL/glew.h>
#include <stb_truetype.h>
#include <stdbool.h>
#include <stdint.h>

enum { GLYPH_SHEET_SIDE = 2048, GLYPH_PLACES = 4096, GLYPH_SHIFTS = 3 };

typedef struct glyph {
    uint64_t key;
    int x, y, width, height; // on the sheet
    int left, top;           // from the pen
    float advance;
} glyph;

// Starts zeroed.
typedef struct glyphs {
    stbtt_fontinfo font;
    GLuint texture;
    glyph *table;
    int count, x, y, shelf_height;
    bool is_full;
} glyphs;

// Binds the sheet, which must stay bound while glyphs are found, and empties it if it has filled.
void glyphs_begin(glyphs *sheet);
// `shift` moves it right by so many parts of a pixel. It is blank if the sheet is full.
glyph glyphs_find(glyphs *sheet, uint32_t letter, int pixels, int shift);
void glyphs_close(glyphs *sheet);

#endif
