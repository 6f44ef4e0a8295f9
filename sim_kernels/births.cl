// Gives ids and bodies to the young. Parents have contended for the seats of a nursery, by hash, so
// the order of the seats does not depend on the order of threads.

SELDOM void bear(const World *w, uint parent, uint slot, uint id) {
    global const tg_life *life = w->lives + parent;
    uint kind = life->young & ~TG_DYING, stream = random_bits(w, id, 0, FOR_PLACE);
    Agent mother = load_agent(w, parent);
    // Any farther off might be through a wall. Contacts push the two apart.
    float3 forward = unit3(level3(jitter(stream).xy));
    int3 position = moved_by(w, INT3(mother.body.position),
                             forward * (0.5f * species_of(w, &mother.body)->radius));
    Agent agent = embodied(w, kind, id, position, forward);
    agent.mind.group = mother.mind.group;
    agent.mind.tag = mother.mind.tag;
    agent.mind.threat = mother.mind.threat & TG_DEMOTED;
    if (has_residents(w)) lodge_near(w, slot, &agent.body, position);
    begin_life(w, slot, &agent.body, INT3(life->home), w->tick + 1);
    store_agent(w, slot, &agent);
}

// One work-group runs this, after everyone has moved. A full world loses the last seats' young.
kernel void give_birth(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    local uint sums[SCAN_WORDS];
    if (!HAS_BEHAVIOUR) return;
    uint lane = get_local_id(0), share = TG_NURSERY_SEATS / GROUP_SIZE, own = 0;
    global uint *seats = w->nursery + lane * share;
    for (uint i = 0; i < share; i++) own += seats[i] != 0;
    uint rank = sum_earlier_lanes(own, sums), first_slot = sorted_count(w);
    uint room = min(rules->capacity - first_slot, ~TG_FIRST_BORN - report->born);
    for (uint i = 0; own && i < share; i++) {
        if (!seats[i]) continue;
        if (rank < room)
            bear(w, seats[i] - 1, first_slot + rank, TG_FIRST_BORN + report->born + rank);
        w->lives[seats[i] - 1].owed--;
        seats[i] = 0;
        rank++;
    }
    if (lane != GROUP_SIZE - 1) return;
    counts->born = min(rank, room);
    report->unborn[tick % TG_STEP_TICKS] = rank - counts->born;
}
