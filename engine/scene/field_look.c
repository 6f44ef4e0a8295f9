// The `fields` of the `look` section.
#include "scene/fields.h"
#include "scene/look.h"

static throng_status read_field_look(const tg_loader *loader, tg_value entry, throng_look *look) {
    throng_field field = tg_require_field(loader, entry, entry.name);
    if (!field.id) return loader->reader.status;
    tg_map map = tg_open(entry);
    int kind = THRONG_FIELD_TINT;
    tg_read_choice(tg_get(&map, "kind"), "hidden|tint|grass|soil|water|glow", &kind);
    throng_field_look *own = look->fields + field.id - 1;
    *own = throng_default_field_look((throng_field_style)kind);
    if (kind == THRONG_FIELD_GRASS) own->color = look->ground;
    double most = throng_get_field_def(loader->world, field).max;
    if (most < THRONG_MAX_FIELD_AMOUNT) own->high = (float)most;
    tg_read_color(tg_get(&map, "color"), &own->color);
    tg_read_float(tg_get(&map, "opacity"), 0, 1, &own->opacity);
    tg_read_float(tg_get(&map, "low"), 0, THRONG_MAX_FIELD_AMOUNT, &own->low);
    tg_read_float(tg_get(&map, "high"), 0, THRONG_MAX_FIELD_AMOUNT, &own->high);
    TG_TRY(tg_close(&map));
    if (own->low != own->high) return THRONG_OK;
    return tg_refuse(entry, "\"low\" and \"high\" are both %g; they must differ", (double)own->low);
}

void tg_read_field_looks(const tg_loader *loader, tg_value section, throng_look *look) {
    for (uint32_t i = 0; i < tg_entry_count(section); i++) {
        read_field_look(loader, tg_entry(section, i), look);
        uint32_t drawn = 0;
        for (uint32_t field = 0; field < THRONG_MAX_FIELDS; field++)
            drawn += look->fields[field].kind != THRONG_FIELD_HIDDEN;
        if (drawn > THRONG_MAX_DRAWN_FIELDS)
            tg_refuse(tg_entry(section, i), "past the limit of %d fields that are drawn",
                      THRONG_MAX_DRAWN_FIELDS);
    }
}
