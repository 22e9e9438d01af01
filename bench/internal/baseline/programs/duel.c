// Usage: duel plain|tuned FIGHTS HP NEED_A NEED_B DIE_A DIE_B
// Plays the duel that package baseline describes, and prints its tallies as JSON.
#include "common.h"

struct duel { int hp, need[2], die[2]; };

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

int main(int argc, char **argv) {
    if (argc != 8 || atoi(argv[3]) > MOST_HP) {
        fprintf(stderr, "usage: duel plain|tuned FIGHTS HP NEED_A NEED_B DIE_A DIE_B, with HP to %d\n", MOST_HP);
        return 2;
    }
    struct duel d = {atoi(argv[3]), {atoi(argv[4]), atoi(argv[5])}, {atoi(argv[6]), atoi(argv[7])}};
    clock_t began = clock();
    (strcmp(argv[1], "tuned") == 0 ? tuned : plain)(seeded, d, atoll(argv[2]));
    print_tallies(began, d.hp);
    puts("}");
}
