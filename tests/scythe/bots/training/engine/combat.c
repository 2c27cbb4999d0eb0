/* Combats: their expected value while a move is planned, and the bids when they are fought. */
#include "trainer.h"

typedef struct {
    int power, cards; /* the best cards in hand, so many of them */
} Bid;

static int card_limit(const Player *player, int at) {
    int extra = (CAN(player, PEOPLES_ARMY) && workers_at(player, at)) || (CAN(player, SUITON) && HAS(LAKES, at));
    return MIN(player->tracks[CARDS], count_at(player->units, FIRST_WORKER, at) + extra);
}

static int dial_of(const Player *player) { return MIN(7, player->tracks[POWER]); }

static void use_abilities(Game *game, Player *player, Player *foe, int at) {
    bool attacks = player == MOVER(game);
    if (CAN(player, SCOUT) && foe->tracks[CARDS]) gain(foe, CARDS, -1), gain(player, CARDS, 1);
    if (CAN(player, DISARM) && (HAS(TUNNELS, at) || at == player->structures[MINE])) gain(foe, POWER, -2);
    if (CAN(player, SWORD) && attacks) gain(foe, POWER, -2);
    if (CAN(player, SHIELD) && !attacks) gain(player, POWER, 2);
    if (CAN(player, RONIN) && count_at(player->units, UNITS, at) == 1) gain(player, POWER, 2);
    if (CAN(player, ARTILLERY) && player->tracks[POWER] && foe->tracks[POWER])
        gain(player, POWER, -1), gain(foe, POWER, -2);
    place_stars(game, player);
}

static void pay(Player *player, Bid bid) {
    player->tracks[POWER] -= bid.power;
    player->tracks[CARDS] -= bid.cards;
    for (int card = 3; card >= 0; card--)
        for (; bid.cards && player->hand[card]; bid.cards--) player->hand[card]--;
}

static void settle(Game *game, int at, int winner, int loser, Bid winning, Bid losing) {
    Player *won = &game->players[winner], *lost = &game->players[loser];
    pay(won, winning), pay(lost, losing);
    gain(lost, CARDS, losing.power || losing.cards);
    if (won == MOVER(game)) {
        game->routed += workers_at(lost, at);
        if (!CAN(won, CAMARADERIE)) gain(won, POPULARITY, -workers_at(lost, at));
        if (CAN(won, SHINOBI)) won->armed |= won->marks & BIT(at);
    }
    send_home(lost, at);
    if (CAN(won, DOMINATE) || won->combat_stars < 2) won->combat_stars++;
    place_stars(game, won);
    game->attacks &= ~BIT(at);
    /* Attackers whose combats the end has cut short hold nothing. */
    if (game->is_over)
        EACH(spot, game->attacks) send_home(MOVER(game), spot);
}

/* The chance that the player cannot bid more than `total`. */
static float at_most(const Player *player, int at, int total) {
    int rest = total - dial_of(player);
    return rest < 0 ? 0 : BEST_CARDS[MIN(8, player->tracks[CARDS])][card_limit(player, at)][MIN(rest, 30)];
}

/* Cards first, and the dial for the rest. */
static Bid bid_for(const Player *player, int at, int total) {
    int cards = 0;
    while (cards < card_limit(player, at) && best_cards(player, cards) < total - 1) cards++;
    return (Bid){MAX(0, MIN(dial_of(player), total - best_cards(player, cards))), cards};
}

static Value blend(Value one, Value other, float share) {
    return (Value){share * one.win + (1 - share) * other.win, share * one.lead + (1 - share) * other.lead};
}

static Value value_midway(Game *game) {
    int seat = ACTIVE(game);
    reveal(game, false, false);
    return value_of(game, seat, true);
}

Value value_with_combats(const Game *game) {
    Game won = *game;
    int seat = ACTIVE(game);
    Player *player = &won.players[seat];
    /* A trap's penalty is unknown, so it counts as a little of each. */
    for (int track = 0; won.sprung && track < CARDS; track++) gain(player, track, -won.sprung);
    won.sprung = 0;
    if (!won.attacks || won.is_over) return value_midway(&won);
    int at = __builtin_ctzll(won.attacks), rival = rival_at(&won, at), total = 0;
    Player *foe = &won.players[rival];
    use_abilities(&won, player, foe, at), use_abilities(&won, foe, player, at);
    int most = dial_of(player) + best_cards(player, card_limit(player, at));
    while (total < most && at_most(foe, at, total) < 0.8f) total++;
    float sure = at_most(foe, at, total),
          chance = sure + (1 - sure) * 0.25f * total / (1 + strength_of(foe, card_limit(foe, at)));
    Bid bid = bid_for(player, at, total), token = {MIN(1, dial_of(foe)), 0};
    /* A defender spends no more than it seems to need, so a hopeless attack drains little. */
    Bid theirs = bid_for(foe, at, strength_of(player, card_limit(player, at)) + 1);
    Game lost = won;
    settle(&won, at, seat, rival, bid, chance > 0.6f ? token : bid_for(foe, at, total));
    Value victory = value_with_combats(&won);
    if (chance > 0.99f) return victory;
    settle(&lost, at, rival, seat, theirs, bid);
    return blend(victory, value_with_combats(&lost), chance);
}

/* The chance of winning with a total, against a foe who mostly bids about enough but may bid anything or give up. */
static float chance_with(int total, const Player *player, const Player *foe, int at, bool attacks, float gives_up) {
    int enough = strength_of(player, card_limit(player, at)) + 1 + attacks, beaten = total - !attacks;
    float chance = 0;
    for (int most = dial_of(foe); beaten >= 0 && most <= dial_of(foe) + 5 * card_limit(foe, at); most++) {
        float share = at_most(foe, at, most) - at_most(foe, at, most - 1), token = most < enough - 2 ? gives_up : 0.05f;
        float serious = 0.75f * (MIN(most, enough) <= beaten) + 0.25f * MIN(1, (beaten + 1.0f) / (most + 1));
        chance += share * (token * (MIN(most, 1) <= beaten) + (1 - token) * serious);
    }
    return chance;
}

static Bid choose_bid(const Game *game, int seat, int rival, int at) {
    const Player *player = &game->players[seat], *foe = &game->players[rival];
    bool attacks = seat == ACTIVE(game);
    float best = -INFINITY, gives_up = attacks ? 0.1f + roll(60) / 100.0f : 0.05f;
    Bid chosen = {0, 0};
    for (int cards = 0; cards <= card_limit(player, at); cards++)
        for (int power = 0; power <= dial_of(player); power++) {
            Bid bid = {power, cards};
            Game won = *game, lost = *game;
            int total = power + best_cards(player, cards);
            Bid theirs = bid_for(foe, at, strength_of(player, card_limit(player, at)));
            settle(&won, at, seat, rival, bid, theirs), settle(&lost, at, rival, seat, theirs, bid);
            /* Other combats of this turn are left out. */
            EACH(spot, won.attacks) send_home(MOVER(&won), spot), send_home(MOVER(&lost), spot);
            won.turn += !attacks, lost.turn += !attacks;
            float chance = chance_with(total, player, foe, at, attacks, gives_up);
            float rank = utility(blend(value_of(&won, seat, attacks), value_of(&lost, seat, attacks), chance));
            if ((rank += 0.3f * noise()) > best) best = rank, chosen = bid;
        }
    return chosen;
}

void fight_combats(Game *game) {
    int seat = ACTIVE(game);
    Player *player = MOVER(game);
    for (; game->sprung; game->sprung--) {
        int track = roll(4);
        gain(player, track, -TRAP_PENALTIES[track]);
    }
    while (game->attacks && !game->is_over) {
        int at = __builtin_ctzll(game->attacks), rival = rival_at(game, at);
        Player *foe = &game->players[rival];
        use_abilities(game, player, foe, at), use_abilities(game, foe, player, at);
        draw_cards(game);
        Bid attack = choose_bid(game, seat, rival, at), defence = choose_bid(game, rival, seat, at);
        if (attack.power + best_cards(player, attack.cards) >= defence.power + best_cards(foe, defence.cards))
            settle(game, at, seat, rival, attack, defence);
        else
            settle(game, at, rival, seat, defence, attack);
    }
    game->attacks = 0;
}
