/* The rules' effects, with the usual choice wherever the search makes none. */
#include "trainer.h"

/* A negative count is a cost or a penalty, and the lowest cards go first. */
void gain(Player *player, int track, int count) {
    static const int most[] = {[COINS] = 200, [POWER] = 16, [POPULARITY] = 18, [CARDS] = 14};
    int now = player->tracks[track] + count;
    player->tracks[track] = MAX(0, MIN(most[track], now));
    for (int card = 0; track == CARDS && card < 4; card++)
        for (; count < 0 && player->hand[card]; count++) player->hand[card]--;
}

void add_workers(Player *player, int count, int spot) {
    for (int unit = FIRST_WORKER + workers_of(player); count-- && unit < UNITS; unit++) player->units[unit] = spot;
}

void place_stars(Game *game, Player *player) {
    player->goals |= (COUNT(player->cubes) == 6) | (player->mechs == 15) << 1 | (player->recruits == 15) << 3;
    player->goals |= !count_at(player->structures, 4, NOWHERE) << 2 | (player->units[UNITS - 1] != NOWHERE) << 4;
    player->goals |= (player->tracks[POPULARITY] == 18) << POPULARITY_GOAL;
    player->goals |= (player->tracks[POWER] == 16) << POWER_GOAL;
    if (game->is_over) return;
    player->stars = MIN(6, COUNT(player->goals) + player->combat_stars + player->objective_stars);
    game->is_over = player->stars == 6;
}

bool reveal(Game *game, bool is_end_of_turn, bool even_the_last) {
    Player *player = MOVER(game);
    bool revealed = false;
    for (int n = 0; n < 2 && !game->is_over && (player->stars < 5 || even_the_last); n++) {
        int card = player->objectives[n];
        if (!card || (AT_END_OF_TURN[card] && !is_end_of_turn) || gap_of(game, ACTIVE(game), card, true)) continue;
        player->objectives[n] = 0;
        if (!CAN(player, DOMINATE)) player->objectives[1 - n] = 0;
        player->objective_stars++;
        place_stars(game, player);
        revealed = true;
    }
    return revealed;
}

void send_home(Player *player, int spot) {
    for (int unit = 0; unit < UNITS; unit++)
        if (player->units[unit] == spot) player->units[unit] = HOME(player);
}

/* One step of a unit. It gives whether the unit may go on. */
bool step(Game *game, int unit, int to, int riders) {
    Player *player = MOVER(game);
    int origin = player->units[unit], rival = rival_at(game, to), aboard = 0;
    bool attacks = rival >= 0 && count_at(game->players[rival].units, FIRST_WORKER, to), goes_on = rival < 0;
    player->units[unit] = to;
    for (int worker = UNITS - 1; worker >= FIRST_WORKER && aboard < riders; worker--)
        if (player->units[worker] == origin) player->units[worker] = to, aboard++;
    /* Resources stay with the workers who stay, and otherwise go along. */
    int staying = count_at(player->units, UNITS, origin);
    if (staying <= aboard && !(staying && attacks))
        for (int kind = 0; kind < 4; kind++)
            game->goods[to][kind] += game->goods[origin][kind], game->goods[origin][kind] = 0;
    if (unit < FIRST_WORKER && BIT(to) & RIVERS[origin] && !(BIT(to) & player->marks)) game->crossed = true;
    for (Player *other = game->players; other < game->players + game->count; other++)
        if (other != player && BIT(to) & other->armed) other->armed &= ~BIT(to), game->sprung++, goes_on = false;
    if (attacks) {
        game->attacks |= BIT(to);
    } else if (rival >= 0) {
        int routed = workers_at(&game->players[rival], to);
        send_home(&game->players[rival], to);
        game->routed += routed;
        gain(player, POPULARITY, -routed);
    }
    return goes_on && !(unit == 0 && BIT(to) & game->tokens);
}

/* Puts a flag or a trap under the character, if that is allowed. */
bool place_mark(Game *game) {
    Player *player = MOVER(game);
    Spots here = BIT(player->units[0]) & TERRITORIES & ~game->attacks & ~game->tokens;
    if (!(CAN(player, EXALT) || CAN(player, MAIFUKU)) || !HAS(game->moved, 0) || COUNT(player->marks) == 4)
        return false;
    for (int seat = 0; seat < game->count; seat++) here &= ~game->players[seat].marks;
    player->marks |= here;
    if (CAN(player, MAIFUKU)) player->armed |= here;
    return here;
}

/* Pays from the least guarded piles, and takes the coins. `by_card` is Coercion. */
bool pay_for_bottom(Game *game, int bottom, bool by_card) {
    Player *player = MOVER(game);
    Spots held = held_by(game, ACTIVE(game)), guarded = spots_of(player->units, FIRST_WORKER);
    int due = cost_of(player, bottom) - by_card;
    if (by_card && !(CAN(player, COERCION) && player->tracks[CARDS])) return false;
    for (int pass = 0; pass < 2; pass++)
        EACH(spot, held & (pass ? guarded : ~guarded)) {
            int paid = MIN(due, game->goods[spot][bottom]);
            game->goods[spot][bottom] -= paid;
            due -= paid;
        }
    gain(player, CARDS, -by_card);
    gain(player, COINS, PAYS[player->mat][bottom]);
    return !due;
}
