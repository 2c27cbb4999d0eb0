/* Choosing a turn's section and top action, and what the character finds. */
#include "trainer.h"

typedef struct {
    Line lines[32];
    int count;
} Finalists;

static bool pay(Player *player, const uint8_t cost[4]) {
    for (int track = 0; track < 4; track++)
        if (player->tracks[track] < cost[track]) return false;
    for (int track = 0; track < 4; track++) gain(player, track, -cost[track]);
    return true;
}

static void add(Finalists *finalists, Game game, int track, int count) {
    gain(MOVER(&game), track, count);
    place_stars(&game, MOVER(&game));
    finalists->lines[finalists->count++] = weighed(&game, true);
}

static void add_trades(Finalists *finalists, Game game, int bottom) {
    Player *player = MOVER(&game);
    int pile = NOWHERE, safest = 0, count = 0;
    EACH(spot, spots_of(player->units + FIRST_WORKER, 8) & TERRITORIES) {
        int guard = count_at(player->units, UNITS, spot) + 2 * count_at(player->units, FIRST_WORKER, spot);
        if (guard > safest) safest = guard, pile = spot;
    }
    if (pile == NOWHERE) return;
    place_stars(&game, player);
    Line best[2], for_bottom = {.rank = -INFINITY};
    for (int one = 0; one < 4; one++)
        for (int other = one; other < 4; other++) {
            Game traded = game;
            traded.goods[pile][one]++, traded.goods[pile][other]++;
            Line line = weighed(&traded, true);
            keep_among(best, &count, 2, &line);
            if (pay_for_bottom(&traded, bottom, CAN(player, COERCION) && player->tracks[CARDS]))
                keep(&for_bottom, &line);
        }
    for (int n = 0; n < count; n++) finalists->lines[finalists->count++] = best[n];
    if (for_bottom.rank < best[count - 1].rank && for_bottom.rank > -INFINITY)
        finalists->lines[finalists->count++] = for_bottom;
}

static void add_section(Finalists *finalists, Game game, int bottom) {
    Player *player = MOVER(&game);
    int cubes = player->cubes, workers = workers_of(player), top = player->section = TOPS[player->mat][bottom];
    uint8_t cost[4] = {[COINS] = top != MOVE};
    if (top == PRODUCE) cost[POWER] = workers >= 4, cost[POPULARITY] = workers >= 6, cost[COINS] = workers >= 8;
    Game idle = game, paid = game;
    bool can_pay = pay(player, cost);
    if (!can_pay || (top == PRODUCE && workers >= 4 && pay_for_bottom(&paid, bottom, false)))
        add(finalists, idle, COINS, 0);
    if (!can_pay) return;
    if (top == MOVE) {
        finalists->count += best_moves(&game, 2 + HAS(cubes, MOVE_CUBE), false, finalists->lines + finalists->count);
        add(finalists, game, COINS, 1 + HAS(cubes, COINS_CUBE));
    } else if (top == BOLSTER) {
        gain(player, POPULARITY, player->structures[MONUMENT] != NOWHERE);
        add(finalists, game, POWER, 2 + HAS(cubes, POWER_CUBE));
        add(finalists, game, CARDS, 1 + HAS(cubes, CARDS_CUBE));
    } else if (top == TRADE) {
        gain(player, POWER, player->structures[ARMORY] != NOWHERE);
        add(finalists, game, POPULARITY, 1 + HAS(cubes, POPULARITY_CUBE));
        add_trades(finalists, game, bottom);
    } else {
        finalists->count +=
            best_harvests(&game, 2 + HAS(cubes, PRODUCE_CUBE), true, finalists->lines + finalists->count);
    }
}

static void add_factory_card(Finalists *finalists, Game game) {
    Player *player = MOVER(&game);
    int card = player->factory_card;
    player->section = BY_CARD;
    Line best = weighed(&game, true), found[3];
    if (pay(player, FACTORY_COSTS[card]))
        for (int n = 0; n < FACTORY_OPTIONS[card]; n++) {
            Line line = best_gain(&game, FACTORY_GAINS[card][n], NOWHERE);
            keep(&best, &line);
        }
    if (!best.game.is_over && best_moves(&best.game, 1, true, found)) best = found[0];
    finalists->lines[finalists->count++] = best;
}

static bool meets_chance(const Game *game) {
    const Player *player = MOVER(game);
    bool at_factory = player->units[0] == FACTORY && !player->factory_card;
    return game->attacks || game->sprung || at_factory || HAS(game->tokens, player->units[0]);
}

/* Plays the top action as far as chance allows, and gives how much better the best one seemed. */
Value choose_top(Game *game) {
    static Finalists finalists;
    const Player *player = MOVER(game);
    finalists.count = 0;
    for (int bottom = 0; bottom < 4; bottom++)
        if (TOPS[player->mat][bottom] != player->section || CAN(player, RELENTLESS))
            add_section(&finalists, *game, bottom);
    if (player->factory_card && player->section != BY_CARD) add_factory_card(&finalists, *game);
    Line *chosen = finalists.lines, *best = chosen;
    for (Line *line = finalists.lines; line < finalists.lines + finalists.count; line++) {
        if (!meets_chance(&line->game)) {
            Line whole = best_bottom(&line->game);
            line->value = whole.value, line->rank = whole.rank;
        }
        if (line->rank > chosen->rank) chosen = line;
        if (utility(line->value) > utility(best->value)) best = line;
    }
    *game = chosen->game;
    if (chosen->rank > 500) return (Value){0, 0};
    return (Value){best->value.win - chosen->value.win, best->value.lead - chosen->value.lead};
}

static void meet(Game *game, int spot) {
    int card = roll(sizeof ENCOUNTER_COSTS / sizeof *ENCOUNTER_COSTS), answered = -1;
    game->tokens &= ~BIT(spot);
    for (int round = 0; round <= CAN(MOVER(game), MEANDER) && !game->is_over; round++) {
        Line best = round ? weighed(game, true) : (Line){.rank = -INFINITY};
        for (int option = 0, barred = answered; option < 3; option++) {
            Game paid = *game;
            if (option == barred || !pay(MOVER(&paid), ENCOUNTER_COSTS[card][option])) continue;
            Line line = best_gain(&paid, ENCOUNTER_GAINS[card][option], spot);
            if (line.rank > best.rank) best = line, answered = option;
        }
        *game = best.game;
    }
}

void discover(Game *game) {
    Player *player = MOVER(game);
    if (HAS(game->tokens, player->units[0])) {
        meet(game, player->units[0]);
    } else if (player->units[0] == FACTORY && !player->factory_card) {
        Line best = {.rank = -INFINITY};
        EACH(card, game->factory_pile) {
            player->factory_card = card;
            Line line = weighed(game, true);
            keep(&best, &line);
        }
        *game = best.game;
        game->factory_pile &= ~(1 << player->factory_card);
    }
    Game marked = *game;
    if (!game->is_over && place_mark(&marked) && weighed(&marked, true).rank > weighed(game, true).rank) *game = marked;
}
