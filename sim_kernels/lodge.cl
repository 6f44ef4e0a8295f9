// Gives a new agent its first room, and the spot that it starts at.

enum { LODGING_RINGS = 4 };

// One that starts far from every room is put in any.
SELDOM void lodge_near(const World *w, uint slot, tg_vertex *body, int3 position) {
    tg_resident resident = {0};
    if (walks_in_town(w, species_of(w, body))) {
        Whereabouts found = find_room_near(w, position, LODGING_RINGS);
        if (found.room == TG_NONE)
            found.room = mul_hi(random_bits(w, body->id, 0, FOR_RESCUE), w->rules->room_count);
        int margin = clearance_of(w, body, HALF_WALL);
        body->position = to_stored(onto_floor(room_at(w, found.room), position, margin));
        resident.room = found.room + 1;
    }
    w->residents[slot] = resident;
}

// It still has to win the spot, in its first tick. Returns false if there are none of the kind.
INLINE bool lodge_at_spot(const World *w, uint slot, Agent *agent, uint kind, uint index,
                          uint count) {
    global const tg_squares *plan = &w->atlas->spot_squares;
    uint2 run = run_of_squares(w, plan, kind * plan->rows, 0, plan->rows * plan->columns - 1);
    if (run.x == run.y) return false;
    uint rank = (uint)((ulong)index * (run.y - run.x) / count);
    uint number = 1 + ATLAS_PART(w, const uint, spot_squares.items)[run.x + rank];
    global const tg_spot *spot = spot_at(w, number - 1);
    bool is_walker = walks(species_of(w, &agent->body));
    agent->body.position = to_stored(inside_bounds(w, INT3(spot->position), 0));
    if (is_walker) set_course(&agent->walker, outwards_of(spot->facing));
    w->residents[slot] = (tg_resident){.room = is_walker ? spot->room + 1 : 0, .wish = number};
    return true;
}
