// The stance of an agent whose clip is CLIMB_UP, CLIMB_OVER, CLIMB_DOWN or JUMP. See "Climbing" in
// docs/cast.md. A climb is counted in moves, each of which gains one rail.

// In the model's heights, as scripts/cast/person_climb.py has them.
const float CLOSE = 0.12, WIDE = 0.24, STANDS_OFF = 0.125;
// Rails under the top at which its own clip takes over, and the fewest that can be climbed.
const float TOP_RAILS = 4.0, FEWEST_RAILS = 3.0;

// One side of a fence, or one ladder, as an agent of some size climbs it.
struct rails {
    vec3 top;    // on the top rail, before the agent
    vec2 inward; // the way that it faces them
    vec2 slope;  // the top's rise in a metre along x and z
    vec3 ground; // where it stands beside them
    float gap, count;
};

float tallness(agent a) {
    return a.body_length * kinds[a.kind].stretch.y;
}

// A tall agent passes over rails that are too close for it.
rails rails_for(agent a, vec3 top, vec2 inward, vec2 ground, float height, int count) {
    float gap = max(height / float(max(count, 1)), 1e-4);
    gap *= ceil(CLOSE * tallness(a) / gap);
    gap /= ceil(gap / (WIDE * tallness(a)));
    return rails(top, inward, vec2(0.0), vec3(ground, ground_height(ground)).xzy, gap,
                 floor(height / gap + 0.01));
}

// One clip, with its origin on a place.
stance stance_at(agent a, int act, float share, vec3 origin, vec2 facing) {
    vec2 ahead = normalize(a.heading.xz + vec2(0.0, 1e-5)), left = vec2(ahead.y, -ahead.x);
    vec3 shift = origin - feet_of(a);
    shift.xz = vec2(dot(shift.xz, left), dot(shift.xz, ahead));
    float turn = atan(dot(facing, left), dot(facing, ahead));
    return stance(act, share, act, share, 0.0, shift, turn, vec2(0.0), a.body_length);
}

// The clip for close rails and the next act, which is for wide, mixed to suit these.
stance on_rails(agent a, rails r, int act, float share, vec3 origin, vec2 facing) {
    stance s = stance_at(a, act, share, origin, facing);
    s.other_act = act + 1;
    s.other_share = clamp((r.gap / tallness(a) - CLOSE) / (WIDE - CLOSE), 0.0, 1.0);
    s.slope = r.slope;
    return s;
}

float stand_off(agent a) {
    return STANDS_OFF * a.body_length * kinds[a.kind].stretch.z;
}

// It shuffles round from facing the rails to facing away, as `share` goes from 0 to 1.
stance turning_round(agent a, vec3 place, vec2 facing, float share) {
    float angle = (a.luck.z < 0.0 ? -0.5 : 0.5) * TAU * ease(0.0, 1.0, share);
    facing = facing * cos(angle) + vec2(facing.y, -facing.x) * sin(angle);
    stance s = stance_at(a, CLIMBING_ON, 0.0, place, facing);
    s.other_act = CRUISING;
    s.other_time = 0.25 + 0.5 * share;
    s.other_share = 0.5 * sin(0.5 * TAU * share);
    return s;
}

// From the ground, at 0 moves, to the top at count + 1. Before 0 it has its back to the rails.
// The far side of a fence is the mirror image of the near, and so starts with the other foot.
stance scaling(agent a, rails r, float moves, int top_act, bool far_side) {
    if (moves < 0.0) return turning_round(a, r.ground, r.inward, -moves);
    float other_foot = float(far_side), depth = min(r.count + 1.0 - moves, r.count);
    vec3 origin = r.top - vec3(0.0, depth * r.gap, 0.0);
    if (moves < 1.0) {
        float way = mod(r.count + other_foot, 2.0) + (r.count < TOP_RAILS ? 2.0 : 0.0);
        float stepped = ease(0.0, 0.4, moves);
        origin.xz = mix(r.ground.xz, origin.xz - r.inward * stand_off(a), stepped);
        origin.y = mix(r.ground.y, origin.y, ease(0.3, 0.8, moves));
        r.slope *= stepped;
        return on_rails(a, r, CLIMBING_ON, (way + 0.5 * moves) / 4.0, origin, r.inward);
    }
    if (depth > TOP_RAILS)
        return on_rails(a, r, CLIMBING, fract(0.5 * (other_foot - depth)), origin, r.inward);
    float share = (1.0 - depth / TOP_RAILS) * (top_act == CLIMBING_OVER ? 0.5 : 1.0);
    return far_side ? on_rails(a, r, top_act, 1.0 - share, r.top, -r.inward)
                    : on_rails(a, r, top_act, share, r.top, r.inward);
}

// With both feet together, over what is too low to climb.
stance hopping(agent a, rails near, rails far, float share) {
    float flown = clamp((share - 0.2) / 0.6, 0.0, 1.0);
    vec3 place = mix(near.ground, far.ground, ease(0.0, 1.0, flown));
    place.y = mix(place.y, near.top.y + 0.05 * tallness(a), sqrt(4.0 * flown * (1.0 - flown)));
    stance s = stance_at(a, CLIMBING_ON, 0.0, place, near.inward);
    s.other_act = has_clip(a, JUMPING) ? JUMPING : IDLING;
    s.other_time = 1.0;
    s.other_share = 0.8 * ease(0.0, 0.2, share) * ease(1.0, 0.8, share);
    // A jump lands with its feet ahead of it.
    s.shift.z -= stand_off(a) * s.other_share;
    return s;
}

// How far through its present leg the picture is, which lies between two ticks.
float share_of_leg(agent a, float metres) {
    return clamp(a.phase - length(a.last_step) * (1.0 - blend) / max(metres, 1e-4), 0.0, 1.0);
}

// 1 if it crosses along the link's axis, and -1 if against.
float way_across(agent a, link l) {
    float past_middle = dot(a.place.xz - l.from - 0.5 * l.span * l.along, axis_of(l));
    float way = a.clip == CLIMB_OVER ? dot(a.heading.xz, axis_of(l)) : past_middle;
    return (way < 0.0) != (a.clip == CLIMB_UP) ? -1.0 : 1.0;
}

// The three legs are taken as one, because getting a leg over needs more time than the middle has.
stance on_fence(agent a, link l) {
    float along = dot(a.place.xz - l.from, l.along), panel = l.span / float(l.panels);
    float post = panel * clamp(floor(along / panel), 0.0, float(l.panels - 1));
    float base = ground_height(l.from + l.along * post), height = l.heights.x;
    float slope = (ground_height(l.from + l.along * (post + panel)) - base) / panel;
    vec3 top = vec3(l.from + l.along * along, base + slope * (along - post) + height).xzy;

    float radius = kinds[a.kind].radius;
    vec2 across = axis_of(l) * way_across(a, l);
    rails near = rails_for(a, top, across, top.xz - across * radius, height, l.rails.x);
    rails far = rails_for(a, top, -across, top.xz + across * radius, height, l.rails.x);
    near.slope = far.slope = slope * l.along;

    float leg = a.clip == CLIMB_OVER ? 2.0 * radius : height;
    float gone = a.clip == CLIMB_UP ? 0.0 : a.clip == CLIMB_OVER ? height : height + 2.0 * radius;
    float share = (gone + leg * share_of_leg(a, leg)) / (2.0 * (height + radius));
    if (near.count < FEWEST_RAILS) return hopping(a, near, far, share);
    float each_side = near.count + 1.0, moves = share * (2.0 * each_side + 1.0);
    if (moves > each_side) near = far;
    return scaling(a, near, each_side - abs(moves - each_side), CLIMBING_OVER, moves > each_side);
}

rails ladder_at(agent a, link l, int end) {
    vec2 foot = l.from + l.along * (l.span * float(end)), inward = end == 0 ? l.along : -l.along;
    vec3 top = vec3(foot + inward * l.setback, ground_height(foot) + l.heights[end]).xzy;
    return rails_for(a, top, inward, foot, l.heights[end], l.rails[end]);
}

// It walks from one place on the plank to another, as `share` goes from 0 to 1.
stance on_plank(agent a, vec3 from, vec3 to, vec2 facing, float share) {
    float metres = distance(from, to), stride = clip_of(a, CRUISING).stride * a.body_length;
    stance s = stance_at(a, CRUISING, fract(0.25 + share * metres / max(stride, 1e-3)),
                         mix(from, to, share), facing);
    s.other_act = CLIMBING_ON;
    s.other_time = 0.0;
    s.other_share = ease(0.15 * tallness(a), 0.0, metres * min(share, 1.0 - share));
    return s;
}

// Where it stands on the plank at this end.
vec3 plank_end(agent a, rails r) {
    vec2 place = r.count < FEWEST_RAILS ? r.ground.xz : r.top.xz + r.inward * stand_off(a);
    return vec3(place.x, r.top.y, place.y);
}

// Standing up, and turning round and kneeling, take the first and last of the way across.
stance on_ladder(agent a, link l) {
    int start = way_across(a, l) > 0.0 ? 0 : 1;
    rails near = ladder_at(a, l, start), far = ladder_at(a, l, 1 - start), r = far;
    if (a.clip == CLIMB_UP) r = near;
    float share = share_of_leg(a, a.clip == CLIMB_OVER ? l.span : r.top.y - r.ground.y);
    float moves = a.clip == CLIMB_UP ? share * r.count : (1.0 - share) * (r.count + 1.0) - 1.0;
    if (a.clip == CLIMB_OVER) {
        float each = min(0.25 * tallness(a) / l.span, 0.3), left = 1.0 - share;
        float rising = near.count < FEWEST_RAILS ? 0.0 : each;
        float sinking = far.count < FEWEST_RAILS ? 0.0 : each;
        float walked = min((share - rising) / (1.0 - rising - 2.0 * sinking), 1.0 + sinking);
        vec3 to = plank_end(a, far);
        if (share < rising) r = near, moves = near.count + share / rising;
        else if (left < sinking) moves = far.count + left / sinking;
        else if (walked > 1.0) return turning_round(a, to, near.inward, 2.0 - left / sinking);
        else return on_plank(a, plank_end(a, near), to, near.inward, walked);
    }
    if (r.count < FEWEST_RAILS) return stance_at(a, CLIMBING_ON, 0.0, feet_of(a), near.inward);
    return scaling(a, r, moves, CLIMBING_ONTO, false);
}

// Any other model plays what clips it has, at its position. One that climbs comes down backwards.
stance climbing_freely(agent a) {
    int act = a.clip == JUMP ? JUMPING : a.clip == CLIMB_OVER ? CLIMBING_OVER : CLIMBING;
    float risen = feet_of(a).y - ground_height(a.place.xz);
    float share = act == CLIMBING ? fract(risen / (0.4 * a.body_length)) : a.phase;
    vec2 facing = a.heading.xz + vec2(0.0, 1e-5);
    stance s = stance_at(a, has_clip(a, act) ? act : CRUISING, share, feet_of(a), facing);
    if (a.clip == CLIMB_OVER) s.turn = ease(0.3, 1.0, a.phase);
    if (a.clip == CLIMB_DOWN) s.turn = 1.0 + ease(0.8, 1.0, a.phase);
    s.turn *= has_clip(a, CLIMBING) ? 0.5 * TAU : 0.0;
    return s;
}

bool grips_rails(agent a) {
    for (int act = CLIMBING; act < JUMPING; act++)
        if (!has_clip(a, act)) return false;
    return true;
}

stance climbing(agent a) {
    link l;
    if (a.clip == JUMP || !grips_rails(a) || !find_link(a, l)) return climbing_freely(a);
    return l.panels > 0 ? on_fence(a, l) : on_ladder(a, l);
}
