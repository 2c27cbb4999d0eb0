/* A game of Scythe as the trainer keeps it: small and flat, since a turn's search copies it a thousand times.
   cffi reads this file too, so it holds only plain declarations. */

/* A bit for each spot: the territories and bases, numbered in reading order. */
typedef uint64_t Spots;

typedef struct {
    Spots marks; /* flags or traps */
    Spots armed;
    uint8_t faction, mat, section, factory_card;
    uint8_t units[13], structures[4];
    uint8_t tracks[4];
    uint8_t hand[4]; /* how many 2s to 5s; any further cards are not drawn yet */
    uint8_t discounts[4], objectives[2];
    uint8_t cubes, mechs, recruits, bonuses; /* a bit for each */
    uint8_t stars, combat_stars, objective_stars;
    uint16_t goals; /* a bit for each of the other stars */
} Player;

typedef struct {
    Player players[7]; /* in the order of play */
    uint8_t goods[64][4];
    Spots tokens, attacks;
    uint16_t turn, moved, factory_pile;
    uint8_t count, tile, routed, sprung, crossed, is_over;
} Game;

typedef struct {
    float win;  /* the chance */
    float lead; /* in coins, at the end */
} Value;

/* A position for the network to learn from. */
typedef struct {
    uint8_t own[256];
    uint8_t rivals[6][40];
    Value target;
} Sample;

void write_inputs(const Game *game, int seat, int is_midway, Sample *sample);
Spots steps_of(const Game *game, int unit, int origin);
int score_of(const Game *game, int seat);
void set_network(const float *weights);
Value value_of(const Game *game, int seat, int is_midway);
int play_game(Game *game, uint64_t seed, float whim, float lambda, Sample *samples);
