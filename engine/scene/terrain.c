// The `terrain` of a world, from an image or from noise.
#include "base/noise.h"
#include "scene/image.h"
#include "scene/loader.h"

#include <math.h>

enum { MOST_OCTAVES = 8, MOST_NOISE_SAMPLES = 2049 };

typedef struct height_grid {
    uint32_t columns, rows;
    float *values; // row by row
} height_grid;

typedef struct height_image {
    tg_value name;
    char path[TG_MAX_PATH];
    height_grid *grid;
} height_image;

typedef struct hills {
    double wavelength, roughness, spacing;
    uint32_t octaves;
    uint64_t seed;
} hills;

static throng_status read_hills(const tg_loader *loader, tg_value value, throng_vec3 size,
                                hills *noise) {
    *noise = (hills){.wavelength = fmax(size.x, size.z) / loader->reader.growth.x / 4,
                     .roughness = 0.45,
                     .octaves = 4,
                     .seed = loader->def.seed};
    tg_map map = tg_open(value);
    tg_read_between(tg_get(&map, "wavelength"), 0.001, 1e7, &noise->wavelength);
    tg_read_uint32(tg_get(&map, "octaves"), 1, MOST_OCTAVES, &noise->octaves);
    tg_read_between(tg_get(&map, "roughness"), 0, 1, &noise->roughness);
    noise->spacing = noise->wavelength / (2 << noise->octaves);
    tg_read_positive(tg_get(&map, "spacing"), &noise->spacing);
    tg_read_uint64(tg_get(&map, "seed"), &noise->seed);
    noise->wavelength *= loader->reader.growth.y; // taller hills keep their slope
    noise->spacing *= loader->reader.growth.y;
    return tg_close(&map);
}

static uint32_t samples_along(double side, double spacing) {
    return (uint32_t)fmin(side / spacing + 2, MOST_NOISE_SAMPLES);
}

// Each layer is shifted by its own amount, or all would be zero at the same lattice points.
static void add_layer(height_grid *grid, uint64_t seed, double hills_x, double hills_z,
                      double height) {
    double shift_x = tg_random(&seed), shift_z = tg_random(&seed);
    double step_x = hills_x / (grid->columns - 1), step_z = hills_z / (grid->rows - 1);
    float *value = grid->values;
    for (uint32_t row = 0; row < grid->rows; row++)
        for (uint32_t column = 0; column < grid->columns; column++)
            *value++ +=
                (float)(height * tg_noise(seed, shift_x + column * step_x, shift_z + row * step_z));
}

static void stretch_from_0_to_1(float *values, size_t count) {
    float least = values[0], most = values[0];
    for (size_t i = 0; i < count; i++) {
        if (values[i] < least) least = values[i];
        if (values[i] > most) most = values[i];
    }
    for (size_t i = 0; i < count; i++)
        values[i] = most > least ? (values[i] - least) / (most - least) : 0;
}

static throng_status make_hills(tg_loader *loader, tg_value value, height_grid *grid) {
    const throng_world_def *world = &loader->def;
    throng_vec3 size = {world->max.x - world->min.x, 0, world->max.z - world->min.z};
    hills noise;
    TG_TRY(read_hills(loader, value, size, &noise));
    grid->columns = samples_along(size.x, noise.spacing);
    grid->rows = samples_along(size.z, noise.spacing);
    size_t count = (size_t)grid->columns * grid->rows;
    grid->values = tg_alloc(loader->reader.host, count, sizeof(float));
    if (!grid->values) return THRONG_OUT_OF_MEMORY;
    double width = noise.wavelength, height = 1;
    for (uint32_t i = 0; i < noise.octaves; i++) {
        add_layer(grid, tg_mix(noise.seed, i), size.x / width, size.z / width, height);
        width /= 2;
        height *= noise.roughness;
    }
    stretch_from_0_to_1(grid->values, count);
    return THRONG_OK;
}

static throng_status begin_image(void *user, uint32_t columns, uint32_t rows) {
    const height_image *image = user;
    float *values = tg_alloc(image->name.reader->host, (size_t)columns * rows, sizeof(float));
    *image->grid = (height_grid){columns, rows, values};
    return values ? THRONG_OK : THRONG_OUT_OF_MEMORY;
}

static throng_status take_pixel(void *user, const tg_pixel *pixel) {
    const height_image *image = user;
    if (pixel->red != pixel->green || pixel->red != pixel->blue)
        return tg_refuse(image->name, "%s has colour at pixel (%u, %u); save it as grey",
                         image->path, pixel->x, pixel->y);
    height_grid *grid = image->grid;
    grid->values[(size_t)pixel->y * grid->columns + pixel->x] = (float)pixel->red / 65535;
    return THRONG_OK;
}

static throng_status read_image(tg_value name, height_grid *grid) {
    height_image image = {.name = name, .grid = grid};
    if (!tg_read_path(name, image.path)) return name.reader->status;
    const tg_image_sink sink = {2, THRONG_MAX_TERRAIN_SIDE, begin_image, take_pixel, &image};
    return tg_read_image(name, image.path, &sink);
}

static throng_status set_heights(tg_loader *loader, tg_value terrain, height_grid *grid, double low,
                                 double high) {
    for (size_t i = 0; i < (size_t)grid->columns * grid->rows; i++)
        grid->values[i] = (float)(low + (high - low) * grid->values[i]);
    throng_terrain_def def = throng_default_terrain_def();
    def.columns = grid->columns;
    def.rows = grid->rows;
    def.heights = grid->values;
    return tg_blame_world(loader, terrain, throng_set_terrain(loader->world, &def), NULL);
}

static void read_height(tg_value value, double *height) {
    if (tg_read_between(value, -1e9, 1e9, height)) *height *= value.reader->growth.y;
}

throng_status tg_read_terrain(tg_loader *loader, tg_value terrain) {
    tg_map map = tg_open(terrain);
    tg_value image = tg_get(&map, "image"), noise = tg_get(&map, "noise");
    double low = loader->def.min.y;
    read_height(tg_get(&map, "low"), &low);
    double high = low + fmax(loader->def.max.y - low, 0) / 4;
    read_height(tg_get(&map, "high"), &high);
    tg_exclude(image, noise);
    TG_TRY(tg_close(&map));
    if (high < low) return tg_refuse(tg_get(&map, "high"), "must not be below \"low\"");

    height_grid grid = {0};
    throng_status status =
        tg_present(image) ? read_image(image, &grid) : make_hills(loader, noise, &grid);
    if (status == THRONG_OK) status = set_heights(loader, terrain, &grid, low, high);
    tg_free(loader->reader.host, grid.values);
    return status;
}
