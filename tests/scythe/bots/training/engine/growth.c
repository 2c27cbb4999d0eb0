/* The search of a bottom action, a harvest, and what cards give. */
#include "trainer.h"

static void salute(Game *game, int bottom) {
    static const int tracks[] = {POWER, COINS, POPULARITY, CARDS};
    int seat = ACTIVE(game), seats[] = {seat, (seat + 1) % game->count, (seat + game->count - 1) % game->count};
    for (int n = 0; n < MIN(3, game->count) && !game->is_over; n++) {
        Player *player = &game->players[seats[n]];
        if (HAS(player->recruits, bottom)) gain(player, tracks[bottom], 1);
        place_stars(game, player);
    }
}

/* `what` is the cube, mech, structure or recruit; `where` its bottom action, spot or bonus. */
static Line grown(const Game *start, int bottom, int what, int where, bool is_midway) {
    Game game = *start;
    Player *player = MOVER(&game);
    if (what < 0) {
    } else if (bottom == 0) {
        player->cubes |= 1 << what, player->discounts[where]++;
    } else if (bottom == 1) {
        player->mechs |= 1 << what, player->units[1 + what] = where;
    } else if (bottom == 2) {
        player->structures[what] = where;
    } else {
        player->recruits |= 1 << what, player->bonuses |= 1 << where, gain(player, where, 2);
    }
    if (is_midway)
        place_stars(&game, player);
    else
        salute(&game, bottom);
    return weighed(&game, is_midway);
}

/* The two choices of an action are settled one after the other. `is_midway` is for a card's, and `spot` an encounter's.
 */
Line best_growth(const Game *game, int bottom, int spot, bool is_midway) {
    const Player *player = MOVER(game);
    Spots whats = 0,
          wheres = spot != NOWHERE ? BIT(spot) : spots_of(player->units + FIRST_WORKER, 8) & TERRITORIES & ~LAKES;
    if (bottom == 0) {
        whats = 63 & ~player->cubes, wheres = 0;
        for (int n = 0; n < 4; n++) wheres |= (player->discounts[n] < SLOTS[player->mat][n]) << n;
    } else if (bottom == 1) {
        whats = 15 & ~player->mechs;
    } else if (bottom == 2) {
        for (int n = 0; n < 4; n++) whats |= (player->structures[n] == NOWHERE) << n;
        wheres &= ~built_spots(game);
    } else {
        whats = 15 & ~player->recruits, wheres = 15 & ~player->bonuses;
    }
    if (!whats || !wheres) return grown(game, bottom, -1, 0, is_midway);
    Line best = {.rank = -INFINITY};
    int chosen = 0, first = __builtin_ctzll(wheres);
    EACH(what, whats) {
        Line line = grown(game, bottom, what, first, is_midway);
        if (line.rank > best.rank) best = line, chosen = what;
    }
    EACH(where, wheres & (wheres - 1)) {
        Line line = grown(game, bottom, chosen, where, is_midway);
        keep(&best, &line);
    }
    return best;
}

/* The rest of a turn whose top action is over. A factory card's move is left to the caller. */
Line best_bottom(const Game *start) {
    Game game = *start;
    reveal(&game, false, false);
    const Player *player = MOVER(&game);
    Line best = weighed(&game, false);
    for (int bottom = 0; bottom < 4 && !game.is_over; bottom++)
        for (int by_card = 0; by_card < 2 && TOPS[player->mat][bottom] == player->section; by_card++) {
            Game paid = game;
            if (!pay_for_bottom(&paid, bottom, by_card)) continue;
            Line line = best_growth(&paid, bottom, NOWHERE, false);
            keep(&best, &line);
        }
    return best;
}

static void harvest(Game game, Spots left, int territories, int mill, Line *found, int *count) {
    Player *player = MOVER(&game);
    if (!left) {
        place_stars(&game, player);
        Line line = weighed(&game, true);
        keep_among(found, count, 3, &line);
        return;
    }
    int spot = __builtin_ctzll(left), hands = workers_at(player, spot) + (spot == mill), needs = spot != mill;
    left &= left - 1;
    if (CROPS[spot] == VILLAGE || (needs && COUNT(left & ~BIT(mill)) >= territories))
        harvest(game, left, territories, mill, found, count);
    if (territories < needs) return;
    if (CROPS[spot] != VILLAGE) {
        game.goods[spot][CROPS[spot]] += hands;
        harvest(game, left, territories - needs, mill, found, count);
    }
    for (; CROPS[spot] == VILLAGE && hands && workers_of(player) < 8; hands--) {
        add_workers(player, 1, spot);
        harvest(game, left, territories - needs, mill, found, count);
    }
}

int best_harvests(const Game *game, int territories, bool with_mill, Line *found) {
    const Player *player = MOVER(game);
    int mill =
        with_mill && HAS(held_by(game, ACTIVE(game)), player->structures[MILL]) ? player->structures[MILL] : NOWHERE;
    Spots fertile = FIELDS[0] | FIELDS[1] | FIELDS[2] | FIELDS[3] | FIELDS[VILLAGE];
    int count = 0;
    harvest(*game, (spots_of(player->units + FIRST_WORKER, 8) | BIT(mill)) & fertile, territories, mill, found, &count);
    return count;
}

/* What an encounter gives on `spot`, or a factory card if that is NOWHERE. */
Line best_gain(const Game *start, const uint8_t *things, int spot) {
    Game game = *start;
    Player *player = MOVER(&game);
    Spots worked = spots_of(player->units + FIRST_WORKER, 8) & TERRITORIES;
    int pile = spot != NOWHERE ? spot : worked ? __builtin_ctzll(worked) : NOWHERE;
    for (int n = 0; n < 4; n++) gain(player, n, things[T_COINS + n]), game.goods[pile][n] += things[T_OIL + n];
    add_workers(player, things[T_WORKERS], spot);
    place_stars(&game, player);
    Line best = weighed(&game, true), found[3];
    if (things[T_PRODUCE] && best_harvests(&game, things[T_PRODUCE], false, found)) best = found[0];
    for (int n = 0; n < things[T_RESOURCES]; n++) {
        game = best.game, best.rank = -INFINITY;
        for (int kind = 0; kind < 4; kind++) {
            game.goods[pile][kind]++;
            Line line = weighed(&game, true);
            keep(&best, &line);
            game.goods[pile][kind]--;
        }
    }
    for (int bottom = 0; bottom < 4; bottom++)
        if (things[T_UPGRADE + bottom]) best = best_growth(&best.game, bottom, spot, true);
    return best;
}
