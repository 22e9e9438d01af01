// The dice and the tallies that duel.c and party.c share.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LAST_TALLIED = 1000, MOST_HP = 1000 };
enum { A_WINS, B_WINS, BOTH_DOWN };

static long long ended[3][LAST_TALLIED + 1], left[3][MOST_HP + 1];

struct rng { uint64_t s[4]; };

static const struct rng seeded = {{0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89}}; // pi

// xoshiro256++, by Blackman and Vigna.
static inline uint64_t bits(struct rng *r) {
    uint64_t *s = r->s, sum = s[0] + s[3], result = (sum << 23 | sum >> 41) + s[0], carry = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= carry;
    s[3] = s[3] << 45 | s[3] >> 19;
    return result;
}

// Lemire's method: scales 32 bits to a die, and draws again in the rare case that would bias it.
static inline int scale(struct rng *r, uint32_t some, uint32_t sides) {
    uint64_t scaled = (uint64_t)some * sides;
    while (__builtin_expect((uint32_t)scaled < sides, 0) && (uint32_t)scaled < -sides % sides)
        scaled = (uint64_t)(uint32_t)bits(r) * sides;
    return 1 + (int)(scaled >> 32);
}

static inline int die(struct rng *r, int sides) { return scale(r, bits(r) >> 32, sides); }

static void print_list(const char *before, const long long *list, int n) {
    printf("%s[", before);
    for (int i = 0; i < n; i++) printf(i ? ",%lld" : "%lld", list[i]);
    printf("]");
}

// Opens the JSON object, with the time taken and the tallies that every fight has.
static void print_tallies(clock_t began, int most_hp) {
    printf("{\"seconds\":%f", (double)(clock() - began) / CLOCKS_PER_SEC);

    long long outcomes[4] = {0}, last_round[LAST_TALLIED + 1] = {0};
    for (int outcome = A_WINS; outcome <= BOTH_DOWN; outcome++)
        for (int round = 0; round <= LAST_TALLIED; round++) {
            outcomes[outcome] += ended[outcome][round];
            last_round[round] += ended[outcome][round];
        }
    print_list(",\"outcomes\":", outcomes, 4);
    print_list(",\"last_round\":", last_round, LAST_TALLIED + 1);
    print_list(",\"left\":[", left[A_WINS], most_hp + 1);
    print_list(",", left[B_WINS], most_hp + 1);
    printf("]");
}
