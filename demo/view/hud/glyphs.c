#include "view/hud/glyphs.h"

#include "base/embedded.h"
#include "outcome.h"

#include <stdlib.h>
#include <string.h>

extern const tg_file font_files[];

static void empty(glyphs *sheet) {
    memset(sheet->table, 0, GLYPH_PLACES * sizeof *sheet->table);
    sheet->count = sheet->x = sheet->y = sheet->shelf_height = 0;
    sheet->is_full = false;
}

static void create(glyphs *sheet) {
    stbtt_InitFont(&sheet->font, (const unsigned char *)font_files[0].text, 0);
    sheet->table = resize_or_exit(NULL, GLYPH_PLACES, sizeof *sheet->table);
    empty(sheet);
    glGenTextures(1, &sheet->texture);
    glBindTexture(GL_TEXTURE_2D, sheet->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLYPH_SHEET_SIDE, GLYPH_SHEET_SIDE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
}

void glyphs_begin(glyphs *sheet) {
    if (!sheet->table) create(sheet);
    if (sheet->is_full) empty(sheet);
    glBindTexture(GL_TEXTURE_2D, sheet->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

static bool find_room(glyphs *sheet, glyph *made) {
    if (sheet->x + made->width > GLYPH_SHEET_SIDE) {
        sheet->y += sheet->shelf_height;
        sheet->x = sheet->shelf_height = 0;
    }
    sheet->is_full |=
        sheet->y + made->height > GLYPH_SHEET_SIDE || sheet->count >= GLYPH_PLACES / 2;
    if (sheet->is_full) return false;
    made->x = sheet->x;
    made->y = sheet->y;
    sheet->x += made->width;
    if (made->height > sheet->shelf_height) sheet->shelf_height = made->height;
    sheet->count++;
    return true;
}

glyph glyphs_find(glyphs *sheet, uint32_t letter, int pixels, int shift) {
    uint64_t key = (uint64_t)letter << 32 | (uint64_t)(pixels * GLYPH_SHIFTS + shift);
    uint64_t place = key * UINT64_C(0x9e3779b97f4a7c15) >> 40;
    for (; sheet->table[place % GLYPH_PLACES].key; place++)
        if (sheet->table[place % GLYPH_PLACES].key == key)
            return sheet->table[place % GLYPH_PLACES];

    const stbtt_fontinfo *font = &sheet->font;
    float scale = stbtt_ScaleForMappingEmToPixels(font, (float)pixels);
    float offset = (float)shift / GLYPH_SHIFTS;
    int index = stbtt_FindGlyphIndex(font, (int)letter), advance, right, bottom;
    glyph made = {.key = key};
    stbtt_GetGlyphHMetrics(font, index, &advance, NULL);
    stbtt_GetGlyphBitmapBoxSubpixel(font, index, scale, scale, offset, 0, &made.left, &made.top,
                                    &right, &bottom);
    made.advance = scale * (float)advance;
    made.width = right - made.left;
    made.height = bottom - made.top;
    if (!find_room(sheet, &made)) return (glyph){.advance = made.advance};
    unsigned char *ink = resize_or_exit(NULL, (size_t)made.width * made.height, 1);
    stbtt_MakeGlyphBitmapSubpixel(font, ink, made.width, made.height, made.width, scale, scale,
                                  offset, 0, index);
    glTexSubImage2D(GL_TEXTURE_2D, 0, made.x, made.y, made.width, made.height, GL_RED,
                    GL_UNSIGNED_BYTE, ink);
    free(ink);
    return sheet->table[place % GLYPH_PLACES] = made;
}

void glyphs_close(glyphs *sheet) {
    if (!sheet->table) return;
    glDeleteTextures(1, &sheet->texture);
    free(sheet->table);
    *sheet = (glyphs){0};
}
