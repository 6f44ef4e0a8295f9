// Groups, which the `groups` section, spawns and regroups create, and other commands name.
#include "base/words.h"
#include "scene/loader.h"

static throng_status create_group(tg_loader *loader, tg_value name) {
    const char *text;
    if (!tg_read_text(name, &text) || throng_find_group(loader->world, text).index != 0)
        return loader->reader.status;
    throng_group group;
    TG_TRY(tg_blame_world(loader, name, throng_group_create(loader->world, text, &group), NULL));
    TG_TRY(tg_reserve(loader->reader.host, &loader->groups, &loader->group_capacity,
                      loader->group_count + 1, sizeof text));
    loader->groups[loader->group_count++] = text;
    return THRONG_OK;
}

throng_status tg_read_groups(tg_loader *loader, tg_value groups, tg_value commands) {
    for (uint32_t i = 0; i < tg_item_count(groups); i++)
        TG_TRY(create_group(loader, tg_item(groups, i)));
    for (uint32_t i = 0; i < tg_item_count(commands); i++) {
        tg_map command = tg_open(tg_item(commands, i));
        const char *verb;
        if (!tg_read_text(tg_get(&command, "do"), &verb)) continue;
        int creator = tg_find_word("spawn|regroup", verb);
        if (creator >= 0)
            TG_TRY(create_group(loader, tg_get(&command, creator ? "into" : "group")));
    }
    loader->first_agents =
        tg_alloc(loader->reader.host, loader->group_count + 1, sizeof(throng_agent));
    return loader->first_agents ? loader->reader.status : THRONG_OUT_OF_MEMORY;
}

throng_group tg_read_group_name(const tg_loader *loader, tg_value name) {
    const char *text;
    if (!tg_read_text(name, &text)) return (throng_group){0};
    throng_group group = throng_find_group(loader->world, text);
    if (group.index == 0)
        tg_refuse_unknown(name, "group", text, loader->groups, loader->group_count);
    return group;
}
