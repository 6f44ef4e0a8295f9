// Applies one tick's commands to the agents that already live. spawn.cl adds the new ones.

INLINE global tg_command *batch_commands(const World *w) {
    return (global tg_command *)(w->batch + 1);
}

INLINE global const ulong *batch_keys(const World *w) {
    return (global const ulong *)(batch_commands(w) + w->batch->command_count);
}

INLINE uint command_of_key(ulong key) {
    return (uint)key & ((1 << TG_KEY_COMMAND_BITS) - 1);
}

// The last key is in TG_LIST_END, so there is always one to find.
SELDOM global const ulong *first_key_from(const World *w, ulong least) {
    global const ulong *keys = batch_keys(w);
    uint low = 0, high = w->batch->key_count - 1;
    while (low < high) {
        uint middle = (low + high) / 2;
        if (keys[middle] < least)
            low = middle + 1;
        else
            high = middle;
    }
    return keys + low;
}

// The command that a key names, or TG_NONE if the key is past those for this list and value.
INLINE uint command_for(ulong key, uint list, uint value) {
    return key < TG_KEY(list, value, 0) + (1 << TG_KEY_COMMAND_BITS) ? command_of_key(key)
                                                                     : TG_NONE;
}

INLINE bool selects(const World *w, global const tg_command *command, const Agent *agent) {
    return (!command->group || command->group == agent->mind.group) &&
           (!command->species || command->species == agent->body.species + 1u) &&
           region_holds(w, &command->region, INT3(agent->body.position),
                        species_of(w, &agent->body)->height, 0.0f);
}

INLINE void take_impulse(const World *w, global const tg_command *command, Agent *agent) {
    global const tg_species *species = species_of(w, &agent->body);
    float3 away = metres_between(w, INT3(command->order.point), INT3(agent->body.position));
    if (walks(species)) away.y = 0.0f;
    float3 gained = FLOAT3(command->heading) + unit3(away) * command->blast;
    if (walks(species)) {
        tg_walker *walker = &agent->walker;
        float2 kick = (float2)(walker->kick_x, walker->kick_z) +
                      gained.xz * (reciprocal(species->fastest) * SHRT_MAX);
        tg_short3 stored = to_shorts(level3(no_longer_than2(kick, SHRT_MAX)));
        walker->kick_x = stored.x;
        walker->kick_z = stored.z;
        walker->flags &= ~RESTS;
        return;
    }
    float3 velocity = FLOAT3(agent->mind.velocity) + gained * species->velocity_per_metre;
    agent->mind.velocity = to_shorts(no_longer_than(velocity, SHRT_MAX));
}

INLINE void change_life(const World *w, global const tg_command *command, uint species,
                        global tg_life *life) {
    if (command->kind == TG_DO_SIGNAL) {
        life->signals |= 1u << command->subject;
        return;
    }
    global int *variable = life->variables + command->subject;
    int value = add_sat(command->kind == TG_DO_ADD ? *variable : 0, command->amount);
    *variable = clamp_variable(w, species, command->subject, value);
}

INLINE void obey(const World *w, global const tg_command *command, uint slot, Agent *agent) {
    uint kind = command->kind;
    ushort order = (ushort)command->order_slot; // 0 if there was no room for it
    if (kind == TG_DO_REMOVE) remove_agent(w, agent);
    if (kind == TG_DO_REMOVE && has_residents(w)) give_up_spots(w, w->residents + slot);
    if (kind == TG_DO_GO && order) {
        set_goal(agent, order);
        if (has_residents(w)) w->residents[slot].flags &= ~TG_KNOWS_BARRED;
        if (walks(species_of(w, &agent->body)))
            atomic_add(&w->orders[order].footprint, footprint_of(species_of(w, &agent->body)));
    }
    if (kind == TG_DO_FLEE && order) set_flight(&agent->mind, order);
    if (kind == TG_DO_STOP) {
        set_goal(agent, 0);
        set_flight(&agent->mind, 0);
    }
    if (kind == TG_DO_DEMOTE) agent->mind.threat |= TG_DEMOTED;
    if (kind == TG_DO_PROMOTE) agent->mind.threat &= ~TG_DEMOTED;
    if (kind == TG_DO_RESCALE)
        agent->mind.velocity =
            to_shorts(no_longer_than(FLOAT3(agent->mind.velocity) * command->rescale, SHRT_MAX));
    if (kind == TG_DO_IMPULSE) take_impulse(w, command, agent);
    if (HAS_BEHAVIOUR && kind >= TG_DO_SET)
        change_life(w, command, agent->body.species, w->lives + slot);
    if (kind == TG_DO_REGROUP) agent->mind.group = (ushort)command->new_group;
}

// Merges the commands to everyone, to its group and to itself, in the order they were sent.
// Returns whether it obeyed any.
SELDOM bool obey_from(const World *w, uint first, uint slot, Agent *agent) {
    uint id = agent->body.id, group = 0;
    global const ulong *to_all = first_key_from(w, TG_KEY(TG_LIST_GROUPS, 0, first));
    global const ulong *to_self = first_key_from(w, TG_KEY(TG_LIST_AGENTS, id, first));
    global const ulong *to_group = to_all;
    bool has_obeyed = false;
    while (agent->body.state != TG_STATE_GONE) {
        if (group != agent->mind.group) {
            group = agent->mind.group;
            to_group = first_key_from(w, TG_KEY(TG_LIST_GROUPS, group, first));
        }
        uint for_all = command_for(*to_all, TG_LIST_GROUPS, 0);
        uint for_group = group ? command_for(*to_group, TG_LIST_GROUPS, group) : TG_NONE;
        uint for_self = command_for(*to_self, TG_LIST_AGENTS, id);
        uint next = min(for_all, min(for_group, for_self));
        if (next == TG_NONE) break;
        to_all += next == for_all;
        to_group += next == for_group;
        to_self += next == for_self;
        first = next + 1;

        global tg_command *command = batch_commands(w) + next;
        if (next == for_self) command->found_agent = true;
        if (!selects(w, command, agent)) continue;
        obey(w, command, slot, agent);
        has_obeyed = true;
    }
    return has_obeyed;
}

// Also lists the empty slots in `ranks`, for spawns to fill. With `extra` set, it and they amend
// the cells' counts.
kernel void obey_commands(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint slot = get_global_id(0);
    if (slot >= report->slots) return;
    Agent agent = load_agent(w, slot);
    bool has_obeyed = obey_from(w, 0, slot, &agent);
    if (has_obeyed) store_agent(w, slot, &agent);
    if (agent.body.state != TG_STATE_GONE) return;
    if (batch->spawn_count) ranks[atomic_inc(&counts->holes)] = slot;
    if (COUNTS_AHEAD && extra && has_obeyed)
        atomic_dec(count_at(w, grid_of(w, &agent.body), &agent.body));
}

kernel void end_commands(WORLD_PARAMETERS) {
    OPEN_WORLD(w);
    uint index = get_global_id(0);
    if (index >= batch->command_count) return;
    global const tg_command *command = batch_commands(w) + index;
    if (command->kind != TG_DO_SPAWN && command->agent && !command->found_agent)
        raise_event(w, (tg_event){command->agent, 0, 0, 0, 0, TG_EVENT_NO_SUCH_AGENT}, index);
    if (index != 0) return;
    uint spawned = min(batch->spawn_count, rules->capacity - report->slots + counts->holes);
    report->slots += spawned - min(spawned, counts->holes);
    tick_report(w)->spawned = spawned;
    tick_report(w)->orders_placed = min(batch->order_count, counts->free_orders);
}
