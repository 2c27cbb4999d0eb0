/* The search of a Move: every place that a unit can get to, and then other loads on the best ways. */
#include "trainer.h"

enum { BEAM = 2, REFINED = 3 };

typedef struct {
    int unit, length, path[3];
    float rank;
} Route;

typedef struct {
    const Game *start;
    Line *found;
    int *count;
    Route best[REFINED];
} Search;

/* `riders` board at the start. Before the last step `dropped` stay behind, or with -1 all who are there board. */
static void try_route(Search *search, Route route, int riders, int dropped, bool marks) {
    Game game = *search->start;
    Player *player = MOVER(&game);
    game.moved |= 1 << route.unit;
    for (int n = 0; n < route.length; n++) {
        int at = player->units[route.unit], crew = workers_at(player, at);
        if (n && n == route.length - 1) riders = dropped < 0 ? crew : MAX(0, riders - dropped);
        riders = HAS(LAKES, at) && route.unit && route.unit < FIRST_WORKER ? crew : MIN(riders, crew);
        if (!step(&game, route.unit, route.path[n], riders)) break;
    }
    if (route.unit < FIRST_WORKER && CAN(player, SHINOBI))
        player->armed |= player->marks & BIT(player->units[route.unit]) & ~game.attacks;
    if (marks && !place_mark(&game)) return;
    Line line = weighed(&game, true);
    keep_among(search->found, search->count, BEAM, &line);
    route.rank = line.rank;
    Route *worst = search->best;
    for (Route *other = search->best; other < search->best + REFINED; other++) {
        bool is_same = other->length && other->unit == route.unit &&
                       other->path[other->length - 1] == route.path[route.length - 1];
        if (is_same || other->rank < worst->rank) worst = other;
        if (is_same) break;
    }
    if (route.rank > worst->rank) *worst = route;
}

static Spots stops_for(const Game *game, int unit) {
    Spots stops = rival_spots(game, ACTIVE(game)) | (unit ? 0 : game->tokens);
    for (int seat = 0; seat < game->count; seat++) stops |= seat == ACTIVE(game) ? 0 : game->players[seat].armed;
    return stops;
}

static void try_unit(Search *search, int unit, int steps) {
    const Game *game = search->start;
    const Player *player = MOVER(game);
    int origin = player->units[unit], crew = unit && unit < FIRST_WORKER ? workers_at(player, origin) : 0, count = 1;
    Spots seen = BIT(origin), stops = stops_for(game, unit);
    Route queue[64] = {{.unit = unit}};
    for (int next = 0; next < count && queue[next].length < steps; next++) {
        int at = next ? queue[next].path[queue[next].length - 1] : origin;
        if (next && HAS(stops, at)) continue;
        bool has_crossed = next && CAN(player, TOKA) && HAS(RIVERS[origin], queue[next].path[0]);
        EACH(to, steps_of(game, unit, at) & ~seen & ~(has_crossed ? RIVERS[at] : 0)) {
            Route route = queue[next];
            route.path[route.length++] = to;
            queue[count++] = route;
            seen |= BIT(to);
            try_route(search, route, 0, 0, false);
            if (crew) try_route(search, route, crew, 0, false);
            if (!unit && (CAN(player, EXALT) || CAN(player, MAIFUKU))) try_route(search, route, 0, 0, true);
        }
    }
}

static void try_loads(Search *search, Route route) {
    const Player *player = MOVER(search->start);
    int crew = workers_at(player, player->units[route.unit]), via = route.path[MAX(0, route.length - 2)];
    if (route.length > 1 && workers_at(player, via)) try_route(search, route, crew, -1, false);
    for (int riders = 1; riders <= crew; riders++) {
        if (riders > 2 && riders < crew - 1 && riders != crew / 2) continue;
        if (riders < crew) try_route(search, route, riders, 0, false);
        if (route.length == 1) continue;
        try_route(search, route, riders, 1, false);
        if (riders > 1 && riders >= crew - 1) try_route(search, route, riders, riders - (riders > 2), false);
    }
}

static void refine(Search *search, Route route, int steps) {
    const Game *game = search->start;
    int origin = MOVER(game)->units[route.unit], to = route.path[route.length - 1];
    if (route.length != 2 || CAN(MOVER(game), TOKA)) try_loads(search, route);
    if (route.length == 3 || steps == 1 || CAN(MOVER(game), TOKA)) return;
    EACH(via, steps_of(game, route.unit, origin) & ~stops_for(game, route.unit))
        if (HAS(steps_of(game, route.unit, via), to)) try_loads(search, (Route){route.unit, 2, {via, to}, 0});
}

static void move_one(const Game *game, bool by_card, Line *found, int *count) {
    const Player *player = MOVER(game);
    Search search = {game, found, count, {{0}}};
    Spots tried[3] = {0};
    int steps = 1 + by_card + CAN(player, SPEED);
    for (int n = 0; n < REFINED; n++) search.best[n].rank = -INFINITY;
    for (int unit = 0; unit < UNITS; unit++) {
        int origin = player->units[unit], piece = (unit > 0) + (unit >= FIRST_WORKER);
        if (origin == NOWHERE || HAS(game->moved, unit) || HAS(tried[piece] | game->attacks, origin)) continue;
        tried[piece] |= BIT(origin);
        try_unit(&search, unit, piece == 2 ? 1 + by_card : steps);
    }
    Route best[REFINED];
    memcpy(best, search.best, sizeof best);
    for (int n = 0; n < REFINED; n++)
        if (best[n].length && best[n].unit && best[n].unit < FIRST_WORKER) refine(&search, best[n], steps);
}

/* Writes up to three of the best ways to move so many units, and gives their number. */
int best_moves(const Game *game, int units, bool by_card, Line *found) {
    Line beam[BEAM] = {weighed(game, true)}, next[BEAM];
    int count = 0, width = 1;
    keep_among(found, &count, 3, beam);
    while (units-- && width) {
        int grown = 0;
        for (int n = 0; n < width; n++) move_one(&beam[n].game, by_card, next, &grown);
        for (int n = 0; n < grown; n++) beam[n] = next[n], keep_among(found, &count, 3, &next[n]);
        width = grown;
    }
    return count;
}
