#include "render/daylight.h"

#include "render/almanac.h"

// All but the twilight multiply a colour of the look.
enum { DIRECT, AMBIENT, ZENITH, HORIZON, CLOUD, TWILIGHT, TINTS };

typedef struct hour {
    float elevation; // of the sun, in degrees
    float tints[TINTS][3];
} hour;

// Chosen by eye. Night is far brighter than life, so that a player can see. No direct light falls
// on either side of `nightfall`, so that its change of direction does not show.
// clang-format off
static const hour hours[] = {
    {-18, {{0.12F, 0.16F, 0.27F}, {0.23F, 0.28F, 0.5F}, {0.04F, 0.025F, 0.028F},
           {0.02F, 0.03F, 0.06F}, {0.016F, 0.026F, 0.065F}, {0, 0, 0}}},
    {-10, {{0.08F, 0.11F, 0.18F}, {0.36F, 0.4F, 0.68F}, {0.08F, 0.06F, 0.08F},
           {0.045F, 0.06F, 0.12F}, {0.035F, 0.045F, 0.1F}, {0.07F, 0.035F, 0.02F}}},
    {-4, {{0, 0, 0}, {0.68F, 0.62F, 0.95F}, {0.25F, 0.2F, 0.25F},
          {0.18F, 0.18F, 0.28F}, {0.26F, 0.13F, 0.22F}, {0.6F, 0.2F, 0.02F}}},
    {-0.8F, {{0, 0, 0}, {1.05F, 0.82F, 1.05F}, {0.42F, 0.38F, 0.42F},
             {0.44F, 0.34F, 0.38F}, {0.85F, 0.34F, 0.3F}, {1, 0.3F, 0}}},
    {2, {{1.5F, 0.62F, 0.22F}, {1.05F, 0.9F, 1.1F}, {0.58F, 0.54F, 0.58F},
         {0.72F, 0.55F, 0.48F}, {1, 0.55F, 0.42F}, {0.9F, 0.3F, 0}}},
    {8, {{1.6F, 1.05F, 0.6F}, {1, 1, 1.15F}, {0.8F, 0.8F, 0.82F},
         {0.95F, 0.85F, 0.72F}, {1, 0.82F, 0.7F}, {0.4F, 0.2F, 0.02F}}},
    {25, {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {0, 0, 0}}},
};
// clang-format on

static const float nightfall = -2, broad_day = 90, water_index = 1.333F;

static void find_tints(float elevation, vec3s tints[TINTS]) {
    const hour *after = &hours[1];
    while (after->elevation < elevation && after < &hours[TG_COUNT(hours) - 1]) after++;
    const hour *before = after - 1;
    float share = glm_clamp_zo(glm_percent(before->elevation, after->elevation, elevation));
    for (int tint = 0; tint < TINTS; tint++)
        for (int i = 0; i < 3; i++)
            tints[tint].raw[i] = glm_lerp(before->tints[tint][i], after->tints[tint][i], share);
}

// Water glows with whatever light gets in, and its surface turns most of a low sun away.
static void submerge(float elevation, vec3s tints[TINTS]) {
    if (elevation > nightfall)
        tints[DIRECT] = glms_vec3_scale(tints[DIRECT], glm_clamp(elevation / 25, 0.3F, 1));
    tints[AMBIENT] = glms_vec3_scale(tints[AMBIENT], glm_clamp(0.65F + elevation / 50, 0.65F, 1));
    vec3s entering = glms_vec3_lerp(tints[AMBIENT], tints[DIRECT], 0.35F);
    tints[HORIZON] = glms_vec3_lerp(tints[ZENITH], entering, 0.3F);
    tints[ZENITH] = glms_vec3_lerp(tints[ZENITH], entering, 0.45F);
    tints[TWILIGHT] = glms_vec3_zero();
}

static vec3s refracted(vec3s in_air) {
    float x = in_air.x / water_index, z = in_air.z / water_index;
    return tg_vec(x, sqrtf(1 - x * x - z * z), z);
}

void tg_describe_daylight(const tg_stage *stage, tg_sight_block *block) {
    const throng_look *look = &stage->look;
    bool wet = look->medium == THRONG_WATER;
    block->sun = block->true_sun = tg_direction((throng_vec3){0}, look->sun);
    float elevation = broad_day;
    throng_clock_def clock = throng_get_clock(stage->world);
    if (clock.size) {
        throng_view view = throng_get_view(stage->world);
        double utc = throng_time_at(stage->world, (double)view.tick - 1 + view.blend).utc;
        tg_observer observer = tg_observe(&clock, utc);
        block->true_sun = tg_direction((throng_vec3){0}, tg_sun_direction(&observer));
        elevation = glm_deg(asinf(block->true_sun.y));
        // At night the light comes from the look's own sun.
        if (elevation > nightfall) block->sun = wet ? refracted(block->true_sun) : block->true_sun;
    }

    vec3s tints[TINTS], white = tg_linear(look->sunlight);
    find_tints(elevation, tints);
    if (wet) submerge(elevation, tints);
    block->sunlight = glms_vec3_mul(white, tints[DIRECT]);
    block->skylight = glms_vec3_mul(white, tints[AMBIENT]);
    block->cloudlight = glms_vec3_mul(white, tints[CLOUD]);
    block->night = glm_smoothstep(0, 12, -elevation);
    block->twilight = tints[TWILIGHT];
    block->zenith = glms_vec3_mul(tg_linear(look->zenith), tints[ZENITH]);
    block->horizon = glms_vec3_mul(tg_linear(look->horizon), tints[HORIZON]);
    block->nadir = glms_vec3_mul(tg_linear(look->nadir), tints[HORIZON]);
}
