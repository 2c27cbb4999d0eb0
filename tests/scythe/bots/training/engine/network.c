/* The network's answer. Positions in a search differ little, so only what has changed is added up again. */
#include "trainer.h"

typedef float Wide __attribute__((vector_size(4 * WIDE), aligned(64)));
typedef float Narrow __attribute__((vector_size(4 * NARROW), aligned(64)));

/* In the order of `network.Weights`. */
static struct {
    Wide own[OWN_VALUES];
    Narrow rival[PUBLIC_VALUES];
    Wide pooled[2 * NARROW];
    Narrow second[WIDE + 1];
    Narrow last[2];
} weights;

static int last_seat = -1, last_count;
static unsigned editions[7];
static Narrow rivals[7];
static Wide sum, from_rivals;
static uint8_t last_row[256];

void set_network(const float *from) {
    memcpy(&weights, from, sizeof weights);
    memset(editions, 0, sizeof editions);
    last_seat = -1;
}

static void pool_rivals(const Game *game, const Profile *profiles, int seat) {
    bool has_changed = seat != last_seat || game->count != last_count;
    for (int other = 0; other < game->count; other++) {
        if (other == seat || editions[other] == profiles[other].edition) continue;
        Narrow found = {0};
        for (int n = 0; n < PUBLIC_INPUTS; n++) found += weights.rival[OFFSETS[n] + profiles[other].row[n]];
        for (int n = 0; n < NARROW; n++) rivals[other][n] = MAX(0, found[n]);
        editions[other] = profiles[other].edition;
        has_changed = true;
    }
    if (!has_changed) return;
    from_rivals = (Wide){0};
    for (int n = 0; n < NARROW; n++) {
        float most = 0, all = 0;
        for (int other = 0; other < game->count; other++)
            if (other != seat) most = MAX(most, rivals[other][n]), all += rivals[other][n];
        if (most > 0) from_rivals += weights.pooled[n] * most + weights.pooled[NARROW + n] * (all / (game->count - 1));
    }
}

static Value final_value(const Game *game, int seat) {
    int own = score_of(game, seat), best = 0, all = 0;
    for (int other = 0; other < game->count; other++) {
        int score = other == seat ? 0 : score_of(game, other);
        best = MAX(best, score), all += score;
    }
    return (Value){own > best ? 1 : own == best ? 0.5f : 0, own - (best + (float)all / (game->count - 1)) / 2};
}

Value value_of(const Game *game, int seat, int is_midway) {
    if (game->is_over) return final_value(game, seat);
    const Profile *profiles = profiles_of(game);
    uint8_t row[256];
    write_own_row(game, profiles, seat, is_midway, row);
    pool_rivals(game, profiles, seat);
    if (seat != last_seat) {
        sum = (Wide){0};
        for (int n = 0; n < OWN_INPUTS; n++) sum += weights.own[OFFSETS[n] + row[n]];
    } else {
        for (int first = 0; first < OWN_INPUTS; first += 8) {
            uint64_t now, before;
            memcpy(&now, row + first, 8), memcpy(&before, last_row + first, 8);
            for (uint64_t changed = now ^ before; changed;) {
                int byte = __builtin_ctzll(changed) / 8, n = first + byte;
                sum += weights.own[OFFSETS[n] + row[n]] - weights.own[OFFSETS[n] + last_row[n]];
                changed &= ~((uint64_t)255 << 8 * byte);
            }
        }
    }
    memcpy(last_row, row, sizeof row);
    last_seat = seat, last_count = game->count;
    Wide first = sum + from_rivals;
    float values[WIDE], second[NARROW], win = 0, lead = 0;
    int firing[WIDE], count = 0;
    memcpy(values, &first, sizeof values);
    for (int n = 0; n < WIDE; n++) firing[count] = n, count += values[n] > 0;
    Narrow found = weights.second[WIDE];
    for (int n = 0; n < count; n++) found += weights.second[firing[n]] * values[firing[n]];
    memcpy(second, &found, sizeof second);
    for (int n = 0; n < NARROW; n++) {
        win += weights.last[0][n] * MAX(0, second[n]);
        lead += weights.last[1][n] * MAX(0, second[n]);
    }
    return (Value){1 / (1 + expf(-win)), LEAD_UNIT * lead};
}
