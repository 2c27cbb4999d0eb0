/* The network's inputs, exactly as tabletop/scythe/bots/network gives them. A test compares the two. */
#include "trainer.h"

#define PUT(...)                                                                                                       \
    do {                                                                                                               \
        const int values[] = {__VA_ARGS__};                                                                            \
        for (unsigned put = 0; put < sizeof values / sizeof *values; put++) *row++ = MAX(0, MIN(255, values[put]));    \
    } while (0)

enum { LEVEL = 10 };

int strength_of(const Player *player, int fighters) {
    int cards = player->tracks[CARDS], played = MIN(cards, fighters);
    return MIN(7, player->tracks[POWER]) + 3 * played + MIN(cards - played, 4) * played / 3;
}

static void sort(int *values, int count) {
    for (int n = 1; n < count; n++)
        for (int at = n; at && values[at] < values[at - 1]; at--) {
            int higher = values[at - 1];
            values[at - 1] = values[at];
            values[at] = higher;
        }
}

static void find_reach(Profile *profile) {
    const Player *player = &profile->player;
    bool by_card = player->factory_card && player->section != BY_CARD;
    Spots jumps = CAN(player, RALLY) || CAN(player, SHINOBI) ? player->marks : 0;
    if (CAN(player, RALLY)) jumps |= spots_of(player->units + FIRST_WORKER, 8) & ~BIT(HOME(player));
    const Spots *within = REACH[player->faction][player->mechs][CAN(player, SPEED) + by_card];
    profile->reach = profile->reach_of_two = 0;
    for (int unit = 0; unit < FIRST_WORKER; unit++) {
        if (player->units[unit] == NOWHERE) continue;
        profile->reach_of_two |= profile->reach & (within[player->units[unit]] | jumps);
        profile->reach |= within[player->units[unit]] | jumps;
    }
    profile->fighters = spots_of(player->units, FIRST_WORKER);
    profile->may_march = by_card || player->section != MOVE || CAN(player, RELENTLESS);
}

static void fill(Profile *profile, const Game *game) {
    const Player *player = &profile->player;
    const uint8_t *tracks = player->tracks, *stock = profile->stock;
    int tier = (tracks[POPULARITY] >= 7) + (tracks[POPULARITY] >= 13), workers = workers_of(player);
    int gaps[16], count = 0, lacking[4], more = 1 + CAN(player, DOMINATE), near = 0;
    profile->tile_coins = tile_coins(game, player);
    profile->score = tracks[COINS] + player->stars * (3 + tier) + profile->land * (2 + tier) + profile->tile_coins;
    profile->score += (stock[0] + stock[1] + stock[2] + stock[3]) / 2 * (1 + tier);
    uint8_t *left = profile->left, *row = profile->row;
    left[0] = 6 - COUNT(player->cubes), left[1] = 4 - COUNT(player->mechs);
    left[2] = count_at(player->structures, 4, NOWHERE), left[3] = 4 - COUNT(player->recruits);
    for (int n = 0; n < 4; n++) {
        profile->costs[n] = cost_of(player, n);
        lacking[n] = MAX(0, profile->costs[n] - stock[n]);
        if (left[n]) gaps[count++] = 2 * left[n] - !lacking[n];
    }
    if (!HAS(player->goals, 4)) gaps[count++] = (9 - workers) / 2;
    if (!HAS(player->goals, POPULARITY_GOAL)) gaps[count++] = (19 - tracks[POPULARITY]) / 2;
    if (!HAS(player->goals, POWER_GOAL)) gaps[count++] = (17 - tracks[POWER]) / 2;
    for (int n = player->combat_stars; n < 2 * more; n++) gaps[count++] = 3;
    for (int n = player->objective_stars; n < more; n++) gaps[count++] = 4;
    sort(gaps, count);
    profile->turns_to_go = 0;
    for (int n = 0; n < count; n++) profile->turns_to_go += n < 6 - player->stars ? gaps[n] : 0, near += gaps[n] == 1;
    profile->wants_combat = more == 2 || player->combat_stars < 2;
    PUT(player->faction, player->mat, player->section, tracks[COINS], tracks[COINS], tracks[POWER], tracks[POPULARITY]);
    PUT(tracks[CARDS], workers, workers_at(player, HOME(player)), player->factory_card > 0, CAN(player, SPEED));
    PUT(player->stars, player->combat_stars, player->objective_stars, HAS(player->goals, POWER_GOAL));
    PUT(HAS(player->goals, POPULARITY_GOAL), profile->land, profile->score, profile->turns_to_go, near);
    for (int n = 0; n < 4; n++) PUT(left[n], stock[n], lacking[n]);
    for (int n = 0; n < PUBLIC_INPUTS; n++) profile->row[n] = MIN(profile->row[n], MOST[n]);
    find_reach(profile);
    profile->edition++;
}

/* The profiles last until the next call, and only those that have changed are made again. */
const Profile *profiles_of(const Game *game) {
    static Profile profiles[7];
    Spots everyone = 0;
    for (int seat = 0; seat < game->count; seat++)
        everyone |= profiles[seat].units = spots_of(game->players[seat].units, UNITS);
    for (int seat = 0; seat < game->count; seat++) {
        const Player *player = &game->players[seat];
        Profile *profile = &profiles[seat];
        uint8_t stock[4];
        profile->held = (profile->units | (spots_of(player->structures, 4) & ~everyone)) & TERRITORIES;
        stock_on(game, profile->held, stock);
        int land = land_of(game, seat, profile->held);
        if (land == profile->land && !memcmp(stock, profile->stock, 4) &&
            !memcmp(player, &profile->player, sizeof *player))
            continue;
        memcpy(&profile->player, player, sizeof *player);
        memcpy(profile->stock, stock, 4);
        profile->land = land;
        fill(profile, game);
    }
    return profiles;
}

static uint8_t *put_economy(uint8_t *row, const Game *game, const Profile *own, Spots taken) {
    const Player *player = &own->player;
    int hands[6] = {0}, crews[8], count = 0, harvest = 0, riders = 0, workers = workers_of(player);
    Spots worked = spots_of(player->units + FIRST_WORKER, 8), near = 0, mechs = spots_of(player->units + 1, 4);
    EACH(spot, worked) {
        int crew = workers_at(player, spot);
        hands[CROPS[spot]] += crew;
        near |= WALK[spot] | (CAN(player, SWIM) ? RIVERS[spot] : 0);
        riders += HAS(mechs, spot) * crew;
        if (CROPS[spot] < VILLAGE) crews[count++] = -crew;
    }
    near &= ~taken, worked &= own->held;
    if (BIT(player->structures[MILL]) & own->held) hands[CROPS[player->structures[MILL]]]++, harvest++;
    for (int cube = 0; cube < 6; cube++) PUT(HAS(player->cubes, cube));
    for (int n = 0; n < 4; n++) {
        int top = TOPS[player->mat][n], coming = top == PRODUCE ? hands[n] : 2 * (top == TRADE), cost = own->costs[n];
        PUT(cost, PAYS[player->mat][n], hands[n], own->left[n] * cost - own->stock[n], own->stock[n] + coming >= cost);
        PUT(!!(near & FIELDS[n]), HAS(player->recruits, n), HAS(player->bonuses, n), player->structures[n] != NOWHERE);
    }
    sort(crews, count);
    for (int n = 0; n < MIN(count, 2 + HAS(player->cubes, PRODUCE_CUBE)); n++) harvest -= crews[n];
    const uint8_t *tracks = player->tracks;
    PUT(player->faction * 16 + player->mechs, hands[VILLAGE], !!(near & FIELDS[VILLAGE]), COUNT(worked), harvest);
    PUT((workers < 4 || tracks[POWER]) && (workers < 6 || tracks[POPULARITY]) && (workers < 8 || tracks[COINS]));
    PUT(COUNT(worked & ~built_spots(game) & ~LAKES), own->tile_coins, riders, COUNT(near & ~own->held));
    return row;
}

static uint8_t *put_cards(uint8_t *row, const Game *game, int seat) {
    const Player *player = &game->players[seat];
    int one = best_cards(player, 1), two = best_cards(player, 2), keys[2];
    PUT(one, two - one, best_cards(player, 3) - two, player->factory_card);
    for (int n = 0; n < 2; n++) {
        int card = player->objectives[n];
        keys[n] = card ? gap_of(game, seat, card, false) * 32 + card : (HOPELESS + 1) * 32;
    }
    sort(keys, 2);
    PUT(keys[0] % 32, keys[0] / 32, keys[1] % 32, keys[1] / 32, COUNT(player->marks));
    return row;
}

static uint8_t *put_ways(uint8_t *row, const Game *game, const Profile *own, Spots taken, int is_midway) {
    const Player *player = &own->player;
    int at = player->units[0], first = FAR, second = FAR, nearest = FAR;
    const uint8_t(*distances)[SPOTS] = DISTANCES[player->faction][player->mechs];
    EACH(token, game->tokens & ~BIT(at)) {
        second = MIN(second, MAX(first, distances[at][token]));
        first = MIN(first, distances[at][token]);
    }
    EACH(spot, own->fighters) nearest = MIN(nearest, distances[spot][FACTORY]);
    int discovery = HAS(game->tokens, at) ? 1 : 2 * (at == FACTORY && !player->factory_card);
    PUT(first, second, distances[at][FACTORY], nearest, HAS(own->held, FACTORY), discovery * is_midway);
    PUT(COUNT(game->tokens & ~BIT(at)), COUNT(own->reach & ~own->held & ~taken));
    PUT(count_at(player->units, FIRST_WORKER, HOME(player)));
    return row;
}

#define EACH_RIVAL                                                                                                     \
    for (const Profile *rival = profiles; rival < profiles + game->count; rival++)                                     \
        if (rival != own)
#define EDGE(player, side) EDGES[(player)->faction][(player)->mechs][side]

static uint8_t *put_threats(uint8_t *row, const Game *game, const Profile *profiles, const Profile *own) {
    const Player *player = &own->player;
    int worst = 0, at_factory = 0, outmatched = 0, resources = 0, workers = 0, hungry = 0;
    Spots exposed = 0;
    EACH_RIVAL
        exposed |= rival->may_march ? rival->reach & own->held : 0;
    EACH(spot, own->fighters & exposed) {
        int defence = MIN(7, player->tracks[POWER]) + EDGE(player, 1), threat = 1;
        defence += best_cards(player, count_at(player->units, FIRST_WORKER, spot));
        EACH_RIVAL {
            if (!rival->may_march || !HAS(rival->reach, spot)) continue;
            int lead =
                strength_of(&rival->player, 1 + HAS(rival->reach_of_two, spot)) + EDGE(&rival->player, 0) - defence;
            threat = MAX(threat, LEVEL + lead);
            if (lead >= 0 && rival->wants_combat) hungry = MAX(hungry, rival->player.stars + 1);
        }
        worst = MAX(worst, threat);
        if (spot == FACTORY) at_factory = threat;
        if (threat >= LEVEL) outmatched++, resources += goods_on(game, BIT(spot)), workers += workers_at(player, spot);
    }
    exposed &= ~own->fighters;
    PUT(worst, at_factory, outmatched, resources, workers, hungry, goods_on(game, exposed), COUNT(exposed));
    return row;
}

static uint8_t *put_attacks(uint8_t *row, const Game *game, const Profile *profiles, const Profile *own) {
    const Player *player = &own->player;
    int best = 0, at_factory = 0, outmatched = 0, dial = MIN(7, player->tracks[POWER]) + EDGE(player, 0);
    Spots unguarded = 0;
    EACH_RIVAL {
        unguarded |= rival->units & ~rival->fighters;
        EACH(spot, rival->fighters & own->reach) {
            int defence = strength_of(&rival->player, count_at(rival->player.units, FIRST_WORKER, spot));
            int odds =
                LEVEL + dial + best_cards(player, 1 + HAS(own->reach_of_two, spot)) - defence - EDGE(&rival->player, 1);
            odds = MAX(1, odds), best = MAX(best, odds), outmatched += odds >= LEVEL;
            if (spot == FACTORY) at_factory = odds;
        }
    }
    PUT(best, at_factory, outmatched, goods_on(game, unguarded & own->reach));
    return row;
}

void write_own_row(const Game *game, const Profile *profiles, int seat, int is_midway, uint8_t *row) {
    const Profile *own = &profiles[seat];
    const Player *player = &own->player;
    uint8_t *start = row;
    int count = game->count, best = 0, sum = 0, soonest = 99, stars = 0, bottom = 4;
    Spots taken = 0;
    EACH_RIVAL {
        best = MAX(best, rival->score), sum += rival->score, taken |= rival->units;
        soonest = MIN(soonest, rival->turns_to_go), stars = MAX(stars, rival->player.stars);
    }
    for (int n = 0; n < 4; n++)
        if (TOPS[player->mat][n] == player->section) bottom = n;
    memset(row, 0, 256);
    memcpy(row, own->row, PUBLIC_INPUTS);
    row += PUBLIC_INPUTS;
    PUT(game->turn / count + 1, count - 1, (seat + count - ACTIVE(game)) % count, is_midway, seat, game->tile);
    PUT(player->faction * 7 + player->mat, bottom, EVEN + own->score - best, EVEN + own->score - sum / (count - 1));
    PUT(soonest, stars);
    row = put_economy(row, game, own, taken);
    row = put_cards(row, game, seat);
    row = put_ways(row, game, own, taken, is_midway);
    row = put_threats(row, game, profiles, own);
    row = put_attacks(row, game, profiles, own);
    PUT(player->units[0]);
    for (int unit = FIRST_WORKER; unit < UNITS && player->units[unit] != NOWHERE; unit++) row[player->units[unit]]++;
    EACH(spot, own->fighters) row[SPOTS + spot] = 1;
    for (int n = 0; n < 256; n++) start[n] = MIN(start[n], MOST[n]);
}

void write_inputs(const Game *game, int seat, int is_midway, Sample *sample) {
    const Profile *profiles = profiles_of(game), *own = &profiles[seat];
    int n = 0;
    write_own_row(game, profiles, seat, is_midway, sample->own);
    memset(sample->rivals, 0, sizeof sample->rivals);
    EACH_RIVAL
        memcpy(sample->rivals[n++], rival->row, PUBLIC_INPUTS);
}
