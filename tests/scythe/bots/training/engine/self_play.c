/* A whole game, and what the network should have said of its positions: TD(lambda), a step for each of a seat's turns.
 */
#include "trainer.h"

enum { LAST_ROUND = 32 };

typedef struct {
    Value regret; /* how much better than the chosen turn the best one seemed */
    Value after;
} Turn;

/* For each sample: whose it is, which of that seat's turns ends next, and whether that turn was already chosen. */
static struct {
    int seat, round;
    bool is_chosen;
} labels[4 * 7 * LAST_ROUND];
static int sampled;

static void note(const Game *game, int seat, bool is_midway, Sample *samples) {
    if (game->is_over) return;
    write_inputs(game, seat, is_midway, &samples[sampled]);
    labels[sampled].seat = seat, labels[sampled].is_chosen = is_midway;
    labels[sampled++].round = (game->turn + game->count - 1 - seat) / game->count;
}

static Turn play_turn(Game *game, Sample *samples) {
    int seat = ACTIVE(game);
    game->moved = game->routed = game->crossed = 0;
    reveal(game, false, false);
    Turn turn = {.regret = choose_top(game)};
    fight_combats(game);
    reveal(game, false, false);
    note(game, seat, true, samples);
    if (!game->is_over) discover(game);
    draw_cards(game);
    Line end = best_bottom(game);
    *game = end.game;
    draw_cards(game);
    turn.after = end.value;
    game->turn++;
    return turn;
}

/* `whim` is how strong the tastes are, in coins. It gives the number of samples. */
int play_game(Game *game, uint64_t seed, float whim, float lambda, Sample *samples) {
    static Turn turns[7][LAST_ROUND];
    static Value targets[7][LAST_ROUND + 2];
    float slips[7];
    int played[7] = {0};
    seed_chance(seed);
    sampled = 0;
    for (int seat = 0; seat < game->count; seat++) {
        float strength = roll(2) ? whim : 0;
        for (int n = 0; n < 8; n++) tastes[seat][n] = strength * noise();
        slips[seat] = whim * (roll(8) ? 0.15f : 1.5f);
    }
    while (!game->is_over) {
        int seat = ACTIVE(game), other = roll(game->count);
        sloppiness = slips[seat] * (roll(12) ? 1 : 4);
        if (other != (seat + game->count - 1) % game->count || !game->turn) note(game, other, false, samples);
        turns[seat][played[seat]++] = play_turn(game, samples);
        game->is_over |= game->turn == LAST_ROUND * game->count;
        note(game, seat, false, samples);
    }
    for (int seat = 0; seat < game->count; seat++) {
        Value next = targets[seat][played[seat]] = value_of(game, seat, false);
        for (int round = played[seat] - 1; round >= 0; round--) {
            Turn turn = turns[seat][round];
            Value target = {lambda * next.win + (1 - lambda) * turn.after.win,
                            lambda * next.lead + (1 - lambda) * turn.after.lead};
            targets[seat][round] = target;
            next = (Value){target.win + turn.regret.win, target.lead + turn.regret.lead};
        }
    }
    for (int n = 0; n < sampled; n++) {
        int seat = labels[n].seat, round = labels[n].round;
        Value regret = labels[n].is_chosen || round == played[seat] ? (Value){0, 0} : turns[seat][round].regret;
        samples[n].target = (Value){targets[seat][round].win + regret.win, targets[seat][round].lead + regret.lead};
    }
    return sampled;
}
