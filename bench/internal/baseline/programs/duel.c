// Usage: duel plain|tuned FIGHTS HP NEED_A NEED_B DIE_A DIE_B
// Plays the duel that package baseline describes, and prints its tallies as JSON.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LAST_TALLIED = 1000, MOST_HP = 1000 };
enum { A_WINS, B_WINS, BOTH_DOWN };

struct duel { int hp, need[2], die[2]; };
struct rng { uint64_t s[4]; };

static long long ended[3][LAST_TALLIED + 1], left[3][MOST_HP + 1];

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

static inline void tally(int a, int b, int round) {
    int outcome = (a <= 0) + ((a <= 0) & (b <= 0)), most = a > b ? a : b;
    ended[outcome][round < LAST_TALLIED ? round : LAST_TALLIED]++;
    left[outcome][most > 0 ? most : 0]++;
}

// The rule as it reads: every die is rolled when the rule calls for it.
static __attribute__((noinline)) void plain(struct rng r, struct duel d, long long fights) {
    for (; fights > 0; fights--) {
        int a = d.hp, b = d.hp, round = 0;
        for (; a > 0 && b > 0; round++) {
            int lead = die(&r, 6);
            lead -= die(&r, 6);
            if (lead < 0) {
                if (die(&r, 20) >= d.need[1]) a -= die(&r, d.die[1]);
                if (a > 0 && die(&r, 20) >= d.need[0]) b -= die(&r, d.die[0]);
            } else {
                if (die(&r, 20) >= d.need[0]) b -= die(&r, d.die[0]);
                if ((b > 0 || lead == 0) && die(&r, 20) >= d.need[1]) a -= die(&r, d.die[1]);
            }
        }
        tally(a, b, round);
    }
}

// One draw makes a whole attack, and a mask stands in for the branch on a hit.
static inline int blow(struct rng *r, int need, int sides) {
    uint64_t both = bits(r);
    int hit = scale(r, both >> 32, 20) >= need;
    return scale(r, both, sides) & -hit;
}

// Both always strike. Initiative is rolled once, to take back the last blow of one who fell first.
static __attribute__((noinline)) void tuned(struct rng r, struct duel d, long long fights) {
    for (; fights > 0; fights--) {
        int a = d.hp, b = d.hp, round = 0, by_a = 0, by_b = 0;
        for (; (a > 0) & (b > 0); round++) {
            by_a = blow(&r, d.need[0], d.die[0]);
            by_b = blow(&r, d.need[1], d.die[1]);
            a -= by_b;
            b -= by_a;
        }
        uint64_t both = bits(&r);
        int lead = scale(&r, both >> 32, 6);
        lead -= scale(&r, both, 6);
        int spared_a = (b <= 0) & (lead > 0), spared_b = (a <= 0) & (lead < 0);
        tally(a + (by_b & -spared_a), b + (by_a & -spared_b), round);
    }
}

static void print_list(const char *before, const long long *list, int n) {
    printf("%s[", before);
    for (int i = 0; i < n; i++) printf(i ? ",%lld" : "%lld", list[i]);
    printf("]");
}

int main(int argc, char **argv) {
    if (argc != 8 || atoi(argv[3]) > MOST_HP) {
        fprintf(stderr, "usage: duel plain|tuned FIGHTS HP NEED_A NEED_B DIE_A DIE_B, with HP to %d\n", MOST_HP);
        return 2;
    }
    struct duel d = {atoi(argv[3]), {atoi(argv[4]), atoi(argv[5])}, {atoi(argv[6]), atoi(argv[7])}};
    struct rng r = {{0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89}}; // pi
    clock_t began = clock();
    (strcmp(argv[1], "tuned") == 0 ? tuned : plain)(r, d, atoll(argv[2]));
    printf("{\"seconds\":%f", (double)(clock() - began) / CLOCKS_PER_SEC);

    long long outcomes[4] = {0}, last_round[LAST_TALLIED + 1] = {0};
    for (int outcome = A_WINS; outcome <= BOTH_DOWN; outcome++)
        for (int round = 0; round <= LAST_TALLIED; round++) {
            outcomes[outcome] += ended[outcome][round];
            last_round[round] += ended[outcome][round];
        }
    print_list(",\"outcomes\":", outcomes, 4);
    print_list(",\"last_round\":", last_round, LAST_TALLIED + 1);
    print_list(",\"left\":[", left[A_WINS], d.hp + 1);
    print_list(",", left[B_WINS], d.hp + 1);
    puts("]}");
}
