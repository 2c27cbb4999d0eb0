/* Who holds what, where a unit can step, and what scoring and objectives count. */
#include "trainer.h"

Spots spots_of(const uint8_t *places, int count) {
    Spots found = 0;
    for (int n = 0; n < count; n++) found |= (Spots)1 << places[n];
    return found & ALL_SPOTS;
}

Spots rival_spots(const Game *game, int seat) {
    Spots found = 0;
    for (int other = 0; other < game->count; other++)
        if (other != seat) found |= spots_of(game->players[other].units, UNITS);
    return found;
}

Spots built_spots(const Game *game) {
    Spots found = 0;
    for (int seat = 0; seat < game->count; seat++) found |= spots_of(game->players[seat].structures, 4);
    return found;
}

Spots held_by(const Game *game, int seat) {
    const Player *player = &game->players[seat];
    Spots built = spots_of(player->structures, 4);
    return (spots_of(player->units, UNITS) | (built ? built & ~rival_spots(game, seat) : 0)) & TERRITORIES;
}

int count_at(const uint8_t *places, int count, int spot) {
    int found = 0;
    for (int n = 0; n < count; n++) found += places[n] == spot;
    return found;
}

int workers_at(const Player *player, int spot) { return count_at(player->units + FIRST_WORKER, 8, spot); }

int workers_of(const Player *player) { return 8 - workers_at(player, NOWHERE); }

void stock_on(const Game *game, Spots spots, uint8_t stock[4]) {
    memset(stock, 0, 4);
    EACH(spot, spots)
        for (int kind = 0; kind < 4; kind++) stock[kind] += game->goods[spot][kind];
}

int goods_on(const Game *game, Spots spots) {
    uint8_t stock[4];
    stock_on(game, spots, stock);
    return stock[0] + stock[1] + stock[2] + stock[3];
}

int rival_at(const Game *game, int spot) {
    for (int seat = 0; seat < game->count; seat++)
        if (seat != ACTIVE(game) && count_at(game->players[seat].units, UNITS, spot)) return seat;
    return -1;
}

int cost_of(const Player *player, int bottom) { return COSTS[player->mat][bottom] - player->discounts[bottom]; }

/* The sum of the best cards. One that is not drawn yet counts as a 3. */
int best_cards(const Player *player, int count) {
    const uint8_t *hand = player->hand;
    int sum = 0, undrawn = player->tracks[CARDS] - hand[0] - hand[1] - hand[2] - hand[3];
    for (int card = 5; card >= 2; card--) {
        int taken = MIN(count, hand[card - 2] + (card == 3 ? undrawn : 0));
        sum += taken * card;
        count -= taken;
    }
    return sum;
}

Spots steps_of(const Game *game, int unit, int origin) {
    const Player *player = MOVER(game);
    Spots network = TUNNELS | BIT(player->structures[MINE]), here = BIT(origin), found;
    if (unit >= FIRST_WORKER) {
        Spots rivals = rival_spots(game, ACTIVE(game));
        found = WALK[origin] | (CAN(player, SWIM) ? RIVERS[origin] : 0) | (here & network ? network : 0);
        return here & (LAKES | rivals) ? 0 : found & ~rivals & ~here;
    }
    found = STEPS[player->faction][player->mechs][origin];
    if (CAN(player, TOKA) && game->crossed) found &= ~RIVERS[origin];
    if (here & network) found |= network;
    if (CAN(player, BURROW)) found |= RIVERS[origin] & (here & network ? ALL_SPOTS : network);
    if (CAN(player, TOWNSHIP) && here & (FIELDS[VILLAGE] | BIT(FACTORY)))
        found |= held_by(game, ACTIVE(game)) & FIELDS[VILLAGE];
    if (CAN(player, UNDERPASS) && here & (network | FIELDS[METAL]))
        found |= network | (held_by(game, ACTIVE(game)) & FIELDS[METAL]);
    if (CAN(player, RALLY)) found |= spots_of(player->units + FIRST_WORKER, 8) & TERRITORIES;
    if (CAN(player, RALLY) || CAN(player, SHINOBI)) found |= player->marks;
    if (CAN(player, WAYFARE) && game->count > 5)
        found = (found & TERRITORIES) | (FIELDS[FOOD] & ~rival_spots(game, -1));
    for (const Player *other = game->players; other < game->players + game->count; other++)
        if (other != player) found &= ~BIT(HOME(other));
    return found & ~here;
}

int land_of(const Game *game, int seat, Spots held) {
    const Player *player = &game->players[seat];
    Spots scored = held | (player->armed ? player->armed & ~rival_spots(game, seat) & ~built_spots(game) : 0);
    int flags = CAN(player, EXALT) ? COUNT(player->marks & held & ~WALK[HOME(player)]) : 0;
    return COUNT(scored) + 2 * HAS(scored, FACTORY) + flags;
}

int tile_coins(const Game *game, const Player *player) {
    Spots built = spots_of(player->structures, 4), near = 0;
    int count = 0;
    if (game->tile == IN_A_LINE) {
        EACH(start, built)
            for (int axis = 0; axis < 3; axis++) {
                int length = 0;
                for (int spot = start; BIT(spot) & built; spot = NEXT_IN_LINE[axis][spot]) length++;
                count = MAX(count, length);
            }
    } else {
        EACH(spot, built) near |= BESIDE[spot];
        count = COUNT((game->tile <= NEAR_ENCOUNTERS ? near : built) & TILE_SPOTS[game->tile]);
    }
    return TILE_COINS[game->tile][count];
}

int score_of(const Game *game, int seat) {
    const Player *player = &game->players[seat];
    int tier = (player->tracks[POPULARITY] >= 7) + (player->tracks[POPULARITY] >= 13);
    Spots held = held_by(game, seat), trapped = player->armed & ~rival_spots(game, seat) & ~built_spots(game);
    int coins = player->tracks[COINS] + tile_coins(game, player) +
                3 * (game->count > 5 && CAN(player, MEANDER)) * COUNT(held & ENCOUNTERS);
    coins += player->stars * (3 + tier) + land_of(game, seat, held) * (2 + tier);
    return coins + goods_on(game, held | trapped) / 2 * (1 + tier);
}

static int measure_on_map(const Game *game, int seat, int what) {
    const Player *player = &game->players[seat];
    Spots held = held_by(game, seat);
    uint8_t stock[4];
    int most = 0, at = player->units[0];
    switch (what) {
    case M_AROUND_LAKE:
        EACH(lake, LAKES) most = MAX(most, COUNT(held & BESIDE[lake]));
        return most;
    case M_PIECES_TOGETHER:
        EACH(spot, held) most = MAX(most, count_at(player->units, UNITS, spot) + count_at(player->structures, 4, spot));
        return most;
    case M_KINDS_OF_RESOURCE: stock_on(game, held, stock); return 4 - count_at(stock, 4, 0);
    case M_OF_ONE_RESOURCE: stock_on(game, held, stock); return MAX(MAX(stock[0], stock[1]), MAX(stock[2], stock[3]));
    case M_MIXED_PILE:
        EACH(spot, held)
            if (!count_at(game->goods[spot], 4, 0)) most = MAX(most, goods_on(game, BIT(spot)));
        return most;
    case M_ESCORTED_PILE:
        if (count_at(player->units, FIRST_WORKER, at) != 2 || workers_at(player, at) != 1) return 0;
        return goods_on(game, BIT(at) & held);
    }
    return COUNT(held & MEASURED_SPOTS[what]);
}

static int measure(const Game *game, int seat, int what) {
    const Player *player = &game->players[seat];
    int most = 0;
    switch (what) {
    case M_COINS: return player->tracks[COINS];
    case M_POWER: return player->tracks[POWER];
    case M_POPULARITY: return player->tracks[POPULARITY];
    case M_CARDS: return player->tracks[CARDS];
    case M_FACTORY_CARDS: return player->factory_card > 0;
    case M_COMBAT_STARS: return player->combat_stars;
    case M_UPGRADES: return COUNT(player->cubes);
    case M_MECHS: return COUNT(player->mechs);
    case M_STRUCTURES: return 4 - count_at(player->structures, 4, NOWHERE);
    case M_RECRUITS: return COUNT(player->recruits);
    case M_WORKERS: return workers_of(player);
    case M_WORKERS_OFF_RECRUITS: return __builtin_abs(workers_of(player) - COUNT(player->recruits));
    case M_WORKERS_ROUTED: return game->routed;
    case M_POWER_BEHIND:
        for (int other = 0; other < game->count; other++) most = MAX(most, game->players[other].tracks[POWER]);
        return most - player->tracks[POWER];
    }
    return measure_on_map(game, seat, what);
}

/* How far an objective is from being met. The network's input leaves out what happened in this turn. */
int gap_of(const Game *game, int seat, int objective, bool is_exact) {
    int gap = 0;
    for (int n = 0; n < NEED_COUNTS[objective]; n++) {
        const uint8_t *need = NEEDS[objective][n];
        int what = need[0], found = what == M_WORKERS_ROUTED && !is_exact ? 0 : measure(game, seat, what);
        int over = MAX(0, found - need[2]);
        if (over && NEVER_FALLS[what]) return HOPELESS;
        gap += (over + MAX(0, need[1] - found)) * GAP_FOR_ONE[what];
    }
    return MIN(gap, HOPELESS - 1);
}
