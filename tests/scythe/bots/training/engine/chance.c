/* The trainer's dice. The combat deck never runs out. */
#include "trainer.h"

static uint64_t state;

void seed_chance(uint64_t seed) { state = seed; }

/* SplitMix64. */
static uint64_t next(void) {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

int roll(int sides) { return (int)((next() >> 32) * sides >> 32); }

/* Roughly normal, with a deviation of 1. */
float noise(void) {
    uint64_t bits = next();
    return ((bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff)) / 32768.0f - 3;
}

void draw_cards(Game *game) {
    for (Player *player = game->players; player < game->players + game->count; player++) {
        uint8_t *hand = player->hand;
        while (hand[0] + hand[1] + hand[2] + hand[3] < player->tracks[CARDS])
            hand[COMBAT_DECK[roll(sizeof COMBAT_DECK)] - 2]++;
    }
}
