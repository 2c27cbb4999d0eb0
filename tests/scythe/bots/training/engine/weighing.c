/* How a player ranks lines. Tastes and sloppiness make it try what the network does not yet think well of. */
#include "trainer.h"

float tastes[7][8], sloppiness;

float utility(Value value) { return value.lead + WIN_IN_COINS * value.win; }

static float liking(const Player *player, const float *taste) {
    float sum = taste[0] * COUNT(player->cubes) + taste[1] * COUNT(player->mechs) + taste[3] * COUNT(player->recruits);
    sum += taste[2] * (4 - count_at(player->structures, 4, NOWHERE)) + taste[4] * workers_of(player) / 2;
    return sum + (taste[5] * player->tracks[POPULARITY] + taste[6] * player->tracks[POWER]) / 4;
}

/* The active player's line: at the end of the top action if `is_midway`, and otherwise at the end of the turn. */
Line weighed(const Game *game, bool is_midway) {
    Line line = {.game = *game};
    Game *now = &line.game;
    int seat = ACTIVE(game);
    Player *player = MOVER(now);
    if (is_midway) {
        line.value = value_with_combats(now);
    } else {
        reveal(now, true, false);
        Game ended = *now;
        if (player->stars == 5 && reveal(&ended, true, true) && value_of(&ended, seat, false).win == 1) *now = ended;
        now->turn++;
        line.value = value_of(now, seat, false);
        now->turn--;
    }
    line.rank = utility(line.value) + liking(player, tastes[seat]) + tastes[seat][7] * 2 * !!now->attacks;
    if (sloppiness > 0) line.rank += sloppiness * noise();
    if (now->is_over && line.value.win == 1) line.rank += 1000;
    return line;
}

void keep(Line *best, const Line *line) {
    if (line->rank > best->rank) *best = *line;
}

/* Keeps the `most` best in order. Lines of equal value are the same choices in another order. */
void keep_among(Line *best, int *count, int most, const Line *line) {
    if (*count == most && line->rank <= best[most - 1].rank) return;
    for (int n = 0; n < *count; n++)
        if (fabsf(best[n].value.lead - line->value.lead) < 1e-3f) return;
    int at = *count < most ? (*count)++ : most - 1;
    for (; at && best[at - 1].rank < line->rank; at--) best[at] = best[at - 1];
    best[at] = *line;
}
