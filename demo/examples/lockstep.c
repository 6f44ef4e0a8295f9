// Two players each herd a shoal in one shared world, sending only commands and hashes.
//
//   lockstep host PORT DEVICE [TICK]     port 0 takes any that is free
//   lockstep join PORT DEVICE [TICK]
//
// A player that is given a TICK cheats in it, with a command that the other never sees.
#include <throng/replay.h>
#include <throng/throng.h>

#include <enet/enet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TURNS = 60,
    TURN_TICKS = 4,
    DELAY = 2, // turns between giving a command and its effect, in which it crosses the network
    HASH_BYTES = TURN_TICKS * 8,
    PATIENCE_MS = 120000 // the other side may be compiling its kernels
};

// A turn's message holds the hashes of the turn before, then commands for the turn DELAY later.
typedef struct game {
    int player;
    throng_world *world;
    throng_species fish;
    throng_group shoals[2];
    ENetHost *host;
    ENetPeer *other;
    ENetPacket *sent[DELAY + 1]; // by turn, modulo the length
    uint8_t hashes[HASH_BYTES];  // of the last turn
    size_t bytes_sent;
} game;

static void require(bool is_so, const char *otherwise) {
    if (is_so) return;
    fprintf(stderr, "lockstep: %s\n", otherwise);
    exit(2);
}

static void check(const game *g, throng_status status) {
    require(status == THRONG_OK, throng_world_message(g->world));
}

static void create_world(game *g, const char *device) {
    throng_world_def def = throng_default_world_def();
    def.max = (throng_vec3){40, 10, 40};
    def.capacity = 2000;
    throng_error error;
    require(throng_world_create(&def, &g->world, &error) == THRONG_OK, error.message);
    throng_species_def fish = throng_default_species_def(THRONG_SWIM);
    fish.name = "fish";
    check(g, throng_add_species(g->world, &fish, &g->fish));
    for (int i = 0; i < 2; i++) check(g, throng_group_create(g->world, NULL, g->shoals + i));
    throng_device_def where = throng_default_device_def();
    where.device = device;
    check(g, throng_world_start(g->world, &where));
    check(g, throng_hash_every_tick(g->world, true));
}

static ENetEvent await(const game *g, ENetEventType type) {
    ENetEvent event;
    require(enet_host_service(g->host, &event, PATIENCE_MS) > 0 && event.type == type,
            "the other player is gone");
    return event;
}

static void meet(game *g, enet_uint16 port) {
    ENetAddress address = {.port = port};
    enet_address_set_host_ip(&address, "127.0.0.1");
    g->host = enet_host_create(g->player == 0 ? &address : NULL, 1, 1, 0, 0);
    require(g->host, "cannot use that port");
    if (g->player == 0)
        printf("waiting on port %d\n", g->host->address.port);
    else
        enet_host_connect(g->host, &address, 1, 0);
    fflush(stdout);
    g->other = await(g, ENET_EVENT_TYPE_CONNECT).peer;
    enet_peer_timeout(g->other, 0, PATIENCE_MS, PATIENCE_MS);
}

// Stands in for a person with a mouse. The other side cannot foresee it.
static uint32_t decide(const game *g, int turn, throng_command commands[2]) {
    if (turn % 5 != g->player) return 0;
    commands[0] = throng_default_command(THRONG_SPAWN);
    commands[0].species = g->fish;
    commands[0].count = 50;
    commands[1] = throng_default_command(THRONG_GO);
    commands[1].point = (throng_vec3){enet_time_get() % 40, 5, enet_time_get() / 40 % 40};
    for (int i = 0; i < 2; i++) {
        commands[i].group = g->shoals[g->player];
        commands[i].tick = (uint64_t)(turn + DELAY) * TURN_TICKS;
    }
    return 2;
}

static void send_message(game *g, int turn) {
    throng_command commands[2];
    throng_bytes packed;
    check(g, throng_pack_commands(g->world, commands, decide(g, turn, commands), &packed));
    ENetPacket *message = enet_packet_create(NULL, HASH_BYTES + packed.count, 0);
    require(message, "out of memory");
    memcpy(message->data, g->hashes, HASH_BYTES);
    memcpy(message->data + HASH_BYTES, packed.data, packed.count);
    throng_free_bytes(&packed);
    enet_packet_destroy(g->sent[turn % (DELAY + 1)]);
    g->sent[turn % (DELAY + 1)] = message;

    ENetPacket *copy =
        enet_packet_create(message->data, message->dataLength, ENET_PACKET_FLAG_RELIABLE);
    require(copy && enet_peer_send(g->other, 0, copy) == 0, "cannot send");
    enet_host_flush(g->host);
    g->bytes_sent += message->dataLength;
}

// Takes both messages of an earlier turn. Returns the first tick whose hashes differ, or 0.
static int take_messages(game *g, int turn) {
    ENetPacket *messages[2];
    messages[g->player] = g->sent[turn % (DELAY + 1)];
    messages[!g->player] = await(g, ENET_EVENT_TYPE_RECEIVE).packet;
    require(messages[!g->player]->dataLength > HASH_BYTES, "a message is too short");
    int same = 0;
    while (same < HASH_BYTES && messages[0]->data[same] == messages[1]->data[same]) same++;
    // Spawns take their ids as they are sent, so both sides must send in one order.
    for (int i = 0; i < 2; i++)
        check(g, throng_send_packed(g->world, messages[i]->data + HASH_BYTES,
                                    messages[i]->dataLength - HASH_BYTES));
    enet_packet_destroy(messages[!g->player]);
    return same == HASH_BYTES ? 0 : (turn - 1) * TURN_TICKS + same / 8 + 1;
}

static void run_turn(game *g, int turn) {
    check(g, throng_run_ticks(g->world, TURN_TICKS));
    for (int i = 0; i < TURN_TICKS; i++) {
        throng_hashes hashes;
        throng_get_hashes(g->world, (uint64_t)turn * TURN_TICKS + i + 1, &hashes);
        for (int byte = 0; byte < 8; byte++)
            g->hashes[8 * i + byte] = (uint8_t)(hashes.whole >> 8 * byte);
    }
}

// The last few turns only wait for the hashes of those before them.
static int play(game *g) {
    for (int turn = 0; turn <= TURNS + DELAY; turn++) {
        if (turn <= TURNS) send_message(g, turn);
        int desync = turn >= DELAY ? take_messages(g, turn - DELAY) : 0;
        if (desync) return desync;
        if (turn < TURNS) run_turn(g, turn);
    }
    return 0;
}

// ENet drops what it has not handed over when a peer disconnects, so each waits for the other's
// empty farewell, and then for its own to arrive.
static void part(game *g) {
    enet_peer_send(g->other, 0, enet_packet_create(NULL, 0, ENET_PACKET_FLAG_RELIABLE));
    for (ENetEvent event; enet_host_service(g->host, &event, PATIENCE_MS) > 0 &&
                          event.type == ENET_EVENT_TYPE_RECEIVE;) {
        if (event.packet->dataLength == 0 && g->player == 1)
            enet_peer_disconnect_later(g->other, 0);
        enet_packet_destroy(event.packet);
    }
    enet_host_flush(g->host);
    for (int i = 0; i <= DELAY; i++) enet_packet_destroy(g->sent[i]);
    enet_host_destroy(g->host);
}

int main(int argc, char **argv) {
    require((argc == 4 || argc == 5) && (!strcmp(argv[1], "host") || !strcmp(argv[1], "join")),
            "usage: lockstep host|join PORT DEVICE [TICK]");
    require(enet_initialize() == 0, "cannot start ENet");
    game g = {.player = !strcmp(argv[1], "join")};
    create_world(&g, argv[3]);
    if (argc == 5) {
        throng_command shove = throng_default_command(THRONG_IMPULSE);
        shove.tick = strtoull(argv[4], NULL, 10) - 1; // ticks are counted once they have run
        shove.blast = 1;
        check(&g, throng_send(g.world, &shove, NULL));
    }
    meet(&g, (enet_uint16)strtoul(argv[2], NULL, 10));
    int desync = play(&g);
    part(&g);

    uint64_t hash;
    check(&g, throng_hash(g.world, &hash));
    throng_stats stats = throng_get_stats(g.world);
    printf("sent %zu bytes from %s\n", g.bytes_sent, stats.platform);
    if (desync)
        printf("desync at tick %d\n", desync);
    else
        printf("in step: %u fish after %d ticks, hash %016llx\n", stats.agents, (int)stats.ticks,
               (unsigned long long)hash);
    throng_world_destroy(g.world);
    enet_deinitialize();
    return desync != 0;
}
