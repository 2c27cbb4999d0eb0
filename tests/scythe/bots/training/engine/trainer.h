/* What the trainer's files share. `box.h` is written by engine.py from the level and the rules. */
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "box.h"
#include "game.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define BIT(spot) ((Spots)1 << (spot)&ALL_SPOTS)
#define HAS(bits, index) ((int)((bits) >> (index)&1))
#define COUNT(bits) __builtin_popcountll(bits)
#define EACH(spot, spots)                                                                                              \
    for (Spots spot##s_left = (spots), spot; spot##s_left && (spot = __builtin_ctzll(spot##s_left), 1);                \
         spot##s_left &= spot##s_left - 1)
#define ACTIVE(game) ((game)->turn % (game)->count)
#define MOVER(game) (&(game)->players[ACTIVE(game)])
#define CAN(player, ability) HAS(ABILITIES[(player)->faction][(player)->mechs], ability)
#define HOME(player) HOMES[(player)->faction]

enum { NOWHERE = 63, FIRST_WORKER = 5, UNITS = 13, BY_CARD = 4, NO_SECTION = 5, VILLAGE = 4, BARREN = 5 };

/* What anyone can see of one player. */
typedef struct {
    uint8_t row[40];
    Player player;
    Spots units, fighters, held, reach, reach_of_two;
    uint8_t stock[4], left[4], costs[4];
    int land, score, tile_coins, turns_to_go;
    bool may_march, wants_combat;
    unsigned edition; /* changes whenever the row may have */
} Profile;

/* A game after some choices, with its value and the noisy number by which the chooser ranks it. */
typedef struct {
    Game game;
    Value value;
    float rank;
} Line;

/* chance.c */
void seed_chance(uint64_t seed);
int roll(int sides);
float noise(void);
void draw_cards(Game *game);

/* queries.c */
Spots spots_of(const uint8_t *places, int count);
Spots rival_spots(const Game *game, int seat);
Spots built_spots(const Game *game);
Spots held_by(const Game *game, int seat);
int count_at(const uint8_t *places, int count, int spot);
int workers_at(const Player *player, int spot);
int workers_of(const Player *player);
int goods_on(const Game *game, Spots spots);
void stock_on(const Game *game, Spots spots, uint8_t stock[4]);
int rival_at(const Game *game, int spot);
int cost_of(const Player *player, int bottom);
int best_cards(const Player *player, int count);
int land_of(const Game *game, int seat, Spots held);
int tile_coins(const Game *game, const Player *player);
int gap_of(const Game *game, int seat, int objective, bool is_exact);

/* changes.c */
void gain(Player *player, int track, int count);
void add_workers(Player *player, int count, int spot);
void place_stars(Game *game, Player *player);
bool reveal(Game *game, bool is_end_of_turn, bool even_the_last);
bool step(Game *game, int unit, int to, int riders);
bool place_mark(Game *game);
void send_home(Player *player, int spot);
bool pay_for_bottom(Game *game, int bottom, bool by_card);

/* inputs.c */
const Profile *profiles_of(const Game *game);
int strength_of(const Player *player, int fighters);
void write_own_row(const Game *game, const Profile *profiles, int seat, int is_midway, uint8_t *row);

/* combat.c */
Value value_with_combats(const Game *game);
void fight_combats(Game *game);

/* weighing.c */
extern float tastes[7][8], sloppiness;
float utility(Value value);
Line weighed(const Game *game, bool is_midway);
void keep(Line *best, const Line *line);
void keep_among(Line *best, int *count, int most, const Line *line);

/* moves.c, growth.c, turn.c */
int best_moves(const Game *game, int units, bool by_card, Line *found);
Line best_growth(const Game *game, int bottom, int spot, bool is_midway);
Line best_bottom(const Game *game);
Line best_gain(const Game *game, const uint8_t *things, int spot);
int best_harvests(const Game *game, int territories, bool with_mill, Line *found);
Value choose_top(Game *game);
void discover(Game *game);
