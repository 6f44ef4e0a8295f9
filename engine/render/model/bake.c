// Stands a model upright at its standard size, measures its strides, and records its frames.
#include "render/model/source.h"

#include <assimp/metadata.h>
#include <cglm/struct/affine.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_A_SECOND = 30, FEWEST_FRAMES = 24, MOST_FRAMES = 96, MOST_POSED_VERTICES = 1 << 24 };

// A stride is measured in this many steps, in each of which some vertex is lowest.
enum { STEPS = 48 };

typedef struct box {
    vec3s least, most;
} box;

typedef struct oven {
    tg_source *source;
    tg_model *model;
    uint32_t count; // of vertices in the finest level, which are all that are measured
    vec3s *places, *earlier;
} oven;

static box pose_all(const oven *at, int animation, double share, vec3s *places) {
    tg_pose(at->source, animation, share);
    box bounds = {glms_vec3_fill(INFINITY), glms_vec3_fill(-INFINITY)};
    for (uint32_t i = 0; i < at->count; i++) {
        places[i] = tg_posed(at->source, &at->source->mesh.vertices[i], NULL);
        bounds =
            (box){glms_vec3_minv(bounds.least, places[i]), glms_vec3_maxv(bounds.most, places[i])};
    }
    return bounds;
}

static vec3s size_of(box bounds) {
    return glms_vec3_sub(bounds.most, bounds.least);
}

// How far a loop carries the whole body over the ground. The simulation does that, so it is undone.
static vec3s drift_of(const oven *at, tg_take take) {
    if (!take.loops) return glms_vec3_zero();
    box first = pose_all(at, take.animation, 0, at->earlier);
    pose_all(at, take.animation, 1, at->places);
    vec3s drift = {0};
    for (uint32_t i = 0; i < at->count; i++)
        drift = tg_along(drift, glms_vec3_sub(at->places[i], at->earlier[i]), 1 / (float)at->count);
    drift.y = 0;
    return glms_vec3_norm(drift) > 0.1F * glms_vec3_max(size_of(first)) ? drift : glms_vec3_zero();
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float median(float *values, size_t count) {
    qsort(values, count, sizeof *values, compare_floats);
    return values[count / 2];
}

// How the ground would move under the body in one loop: the median slide of the lowest vertex,
// while that is near the ground. Zero if the feet do not slide steadily one way.
static vec3s measure_travel(const oven *at, tg_take take) {
    vec3s drift = drift_of(at, take), slides[STEPS];
    if (glms_vec3_norm(drift) > 0) return drift;
    float heights[STEPS], ground = INFINITY;
    float size = glms_vec3_max(size_of(pose_all(at, take.animation, 0, at->earlier)));
    for (int step = 0; step < STEPS; step++) {
        pose_all(at, take.animation, (step + 1.0) / STEPS, at->places);
        heights[step] = INFINITY;
        slides[step] = glms_vec3_zero();
        for (uint32_t i = 0; i < at->count; i++) {
            float height = fmaxf(at->places[i].y, at->earlier[i].y);
            if (!(height < heights[step])) continue;
            heights[step] = height;
            slides[step] = glms_vec3_scale(glms_vec3_sub(at->earlier[i], at->places[i]), STEPS);
        }
        ground = fminf(ground, heights[step]);
        memcpy(at->earlier, at->places, at->count * sizeof *at->places);
    }
    float along[2][STEPS];
    size_t planted = 0;
    for (int step = 0; step < STEPS; step++) {
        if (!(heights[step] < ground + 0.02F * size)) continue;
        along[0][planted] = slides[step].x;
        along[1][planted++] = slides[step].z;
    }
    if (!planted) return glms_vec3_zero();
    vec3s travel = tg_vec(median(along[0], planted), 0, median(along[1], planted));
    return glms_vec3_norm(travel) > 0.1F * size ? travel : glms_vec3_zero();
}

// The point of a walk at which the feet pass each other.
static double most_gathered(const oven *at, tg_take take) {
    double best = 0;
    float least = INFINITY;
    for (int step = 0; take.holds && step < STEPS; step++) {
        vec3s size = size_of(pose_all(at, take.animation, (double)step / STEPS, at->places));
        if (size.x + size.z < least) least = size.x + size.z, best = (double)step / STEPS;
    }
    return best;
}

static double fbx_setting(const tg_source *source, const char *key, double otherwise) {
    const struct aiMetadata *settings = source->is_fbx ? source->scene->mMetaData : NULL;
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) != 0) continue;
        if (entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT) return *(const float *)entry->mData;
        if (entry->mType == AI_DOUBLE) return *(const double *)entry->mData;
    }
    return otherwise;
}

static vec3s way_of(throng_axis axis) {
    vec3s way = {0};
    way.raw[(axis - THRONG_AXIS_X) / 2] = (axis - THRONG_AXIS_X) % 2 ? -1 : 1;
    return way;
}

// glTF has the usual axes, and FBX records its own.
static vec3s file_way(const tg_source *source, const char *axis_key, const char *sign_key,
                      int usual) {
    double axis = fbx_setting(source, axis_key, usual);
    vec3s way = {0};
    way.raw[axis >= 0 && axis <= 2 ? (int)axis : usual] =
        fbx_setting(source, sign_key, 1) < 0 ? -1 : 1;
    return way;
}

static mat4s turn_to(vec3s up, vec3s ahead) {
    mat4s axes = GLMS_MAT4_IDENTITY_INIT;
    axes.col[0] = glms_vec4(glms_vec3_cross(up, ahead), 0);
    axes.col[1] = glms_vec4(up, 0);
    axes.col[2] = glms_vec4(ahead, 0);
    return glms_mat4_transpose(axes);
}

static throng_status stand_upright(const oven *at) {
    tg_source *source = at->source;
    const throng_species_look *look = source->look;
    vec3s up = look->up ? way_of(look->up) : file_way(source, "UpAxis", "UpAxisSign", 1);
    vec3s ahead =
        look->facing ? way_of(look->facing) : file_way(source, "FrontAxis", "FrontAxisSign", 2);
    if (glms_vec3_dot(up, ahead) != 0) {
        if (look->facing) return TG_REFUSE_MODEL(source, "cannot face along the axis that is up");
        ahead = up.z != 0 ? tg_vec(0, -up.z, 0) : tg_vec(0, 0, 1);
    }
    source->to_model = turn_to(up, ahead);
    if (look->facing || source->moves != THRONG_WALK) return THRONG_OK;

    vec3s travel = measure_travel(at, source->takes[at->model->clip_of[TG_GAIT_CRUISE]]);
    ahead = fabsf(travel.x) > fabsf(travel.z) ? tg_vec(copysignf(1, travel.x), 0, 0)
                                              : tg_vec(0, 0, travel.z < 0 ? -1 : 1);
    source->to_model = glms_mat4_mul(turn_to(tg_vec(0, 1, 0), ahead), source->to_model);
    return THRONG_OK;
}

static throng_status fit_size(const oven *at) {
    tg_source *source = at->source;
    tg_model *model = at->model;
    bool walks = source->moves == THRONG_WALK;
    tg_take idle = source->takes[model->clip_of[TG_GAIT_IDLE]];
    double share = most_gathered(at, idle);
    vec3s drift = glms_vec3_scale(drift_of(at, idle), (float)share);
    box rest = pose_all(at, walks ? idle.animation : TG_STILL, share, at->places);
    vec3s size = size_of(rest), middle = glms_vec3_center(rest.least, rest.most);
    model->upright = walks && size.y > size.z;
    float length = fmaxf(model->upright ? size.y : size.z, glms_vec3_max(size) / 4);
    if (!(length > 1e-12F && length < 1e12F))
        return TG_REFUSE_MODEL(source, "has no size that can be drawn");
    model->size = glms_vec3_divs(size, length);
    double centimetres = fbx_setting(source, "UnitScaleFactor", 100);
    model->file_length = (float)(length * (centimetres > 0 ? centimetres : 1) / 100);

    // A walker keeps the artist's origin if that is among its feet.
    vec3s origin = glms_vec3_sub(middle, drift);
    if (walks) {
        if (fabsf(origin.x) < size.x / 2 && fabsf(origin.z) < size.z / 2) origin.x = origin.z = 0;
        origin.y = fabsf(rest.least.y) < 0.01F * length ? 0 : rest.least.y;
    }
    mat4s fit =
        glms_translate(glms_scale_make(glms_vec3_fill(1 / length)), glms_vec3_negate(origin));
    source->to_model = glms_mat4_mul(fit, source->to_model);
    return THRONG_OK;
}

static throng_status lay_out_clips(const oven *at) {
    tg_model *model = at->model;
    uint32_t room = MOST_POSED_VERTICES / model->vertex_count;
    room = (room < TG_MOST_MODEL_FRAMES ? room : TG_MOST_MODEL_FRAMES) / model->clip_count - 1;
    for (uint32_t i = 0; i < model->clip_count; i++) {
        tg_take take = at->source->takes[i];
        double seconds = take.holds ? 0 : tg_animation_seconds(at->source, take.animation);
        bool moves = seconds > 1e-3 && seconds < 1e6;
        double frames = fmin(fmax(round(seconds * FRAMES_A_SECOND), FEWEST_FRAMES), MOST_FRAMES);
        tg_clip *clip = &model->clips[i];
        *clip = (tg_clip){.first = model->frame_count,
                          .frames = moves ? (uint32_t)fmin(frames, room) : 1,
                          .seconds = moves ? (float)seconds : 1,
                          .least = glms_vec3_fill(INFINITY),
                          .most = glms_vec3_fill(-INFINITY)};
        if (moves && take.loops && at->source->moves == THRONG_WALK)
            clip->stride = fmaxf(measure_travel(at, take).z, 0);
        if (clip->stride < 0.1F) clip->stride = 0;
        model->frame_count += clip->frames + 1;
    }
    model->poses = tg_alloc(at->source->host, (size_t)model->frame_count * model->vertex_count,
                            sizeof *model->poses);
    return model->poses ? THRONG_OK : THRONG_OUT_OF_MEMORY;
}

static tg_posed_vertex pack(vec3s position, vec3s normal) {
    float sum = fabsf(normal.x) + fabsf(normal.y) + fabsf(normal.z);
    normal = sum > 0 && isfinite(sum) ? glms_vec3_divs(normal, sum) : tg_vec(0, 1, 0);
    tg_posed_vertex packed;
    for (int i = 0; i < 3; i++)
        packed.position[i] = (int16_t)lrintf(position.raw[i] * (INT16_MAX / (float)TG_POSE_RANGE));
    for (int i = 0; i < 2; i++) {
        float folded = copysignf(1 - fabsf(normal.raw[1 - i]), normal.raw[i]);
        packed.normal[i] = (int8_t)lrintf(INT8_MAX * (normal.z < 0 ? folded : normal.raw[i]));
    }
    return packed;
}

static throng_status record(const oven *at, tg_take take, tg_clip *clip) {
    tg_model *model = at->model;
    double held = most_gathered(at, take);
    vec3s drift = drift_of(at, take);
    tg_posed_vertex *baked = model->poses + (size_t)clip->first * model->vertex_count;
    for (uint32_t frame = 0; frame <= clip->frames; frame++) {
        double share = take.holds ? held : (double)frame / clip->frames;
        tg_pose(at->source, take.animation, share);
        for (uint32_t i = 0; i < model->vertex_count; i++) {
            vec3s normal, place = tg_posed(at->source, &at->source->mesh.vertices[i], &normal);
            place = tg_along(place, drift, (float)-share);
            if (!(glms_vec3_norm(place) < TG_POSE_RANGE))
                return TG_REFUSE_MODEL(
                    at->source, "strays more than %d times its length in the clip %s",
                    TG_POSE_RANGE,
                    tg_quote(take.animation == TG_STILL
                                 ? ""
                                 : at->source->scene->mAnimations[take.animation]->mName.data)
                        .text);
            clip->least = glms_vec3_minv(clip->least, place);
            clip->most = glms_vec3_maxv(clip->most, place);
            *baked++ = pack(place, normal);
        }
    }
    return THRONG_OK;
}

static throng_status bake(const oven *at) {
    TG_TRY(stand_upright(at));
    TG_TRY(fit_size(at));
    TG_TRY(lay_out_clips(at));
    for (uint32_t i = 0; i < at->model->clip_count; i++)
        TG_TRY(record(at, at->source->takes[i], &at->model->clips[i]));
    return THRONG_OK;
}

throng_status tg_bake(tg_source *source, tg_model *model) {
    uint32_t count = model->levels[0].vertex_count;
    vec3s *places = tg_alloc(source->host, count, 2 * sizeof *places);
    if (!places) return THRONG_OUT_OF_MEMORY;
    throng_status status = bake(&(oven){source, model, count, places, places + count});
    tg_free(source->host, places);
    return status;
}
