// Usage: party brawl|skirmish FIGHTS
// Plays a party fight of package measure, rolling every die as the rules read, and
// prints its tallies as JSON.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { HEROES = 4, MEMBERS = 10, LAST_TALLIED = 1000, MOST_HP = 1000 };
enum { A_WINS, B_WINS, BOTH_DOWN };

// Armour class is ascending. A critical of 0 is a game that has none.
struct member { int d8s, hp, ac, bonus, attacks, die, plus, critical, init; };
struct side { int count, who[MEMBERS]; }; // those who stand, in any order
struct fight { int hp[MEMBERS]; struct side sides[2]; };
struct rng { uint64_t s[4]; };

#define ORC {1, 0, 13, 0, 1, 6, 0, 0, 0}
#define KNIGHT {0, 30, 17, 9, 2, 8, 3, 19, 2}
#define BRUTE {4, 8, 15, 7, 1, 8, 3, 20, 0}
static const struct member brawlers[MEMBERS] = {
    {0, 14, 17, 1, 1, 8, 1, 0, 0}, {0, 12, 15, 0, 1, 8, 0, 0, 0}, {0, 9, 15, 0, 1, 6, 0, 0, 0}, {0, 6, 12, 0, 1, 8, 0, 0, 0},
    ORC, ORC, ORC, ORC, ORC, ORC};
static const struct member skirmishers[MEMBERS] = {KNIGHT, KNIGHT, KNIGHT, KNIGHT, BRUTE, BRUTE, BRUTE, BRUTE, BRUTE, BRUTE};

static long long ended[3][LAST_TALLIED + 1], left[3][MOST_HP + 1], survived[MEMBERS], standing[2][MEMBERS];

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
static inline int die(struct rng *r, uint32_t sides) {
    uint64_t scaled = (bits(r) >> 32) * sides;
    while (__builtin_expect((uint32_t)scaled < sides, 0) && (uint32_t)scaled < -sides % sides) scaled = (bits(r) >> 32) * sides;
    return 1 + (int)(scaled >> 32);
}

__attribute__((always_inline)) static inline void muster(struct rng *r, struct fight *f, const struct member *members) {
    f->sides[0].count = f->sides[1].count = 0;
    for (int who = 0; who < MEMBERS; who++) {
        struct side *side = &f->sides[who >= HEROES];
        side->who[side->count++] = who;
        f->hp[who] = members[who].hp;
        for (int n = members[who].d8s; n > 0; n--) f->hp[who] += die(r, 8);
    }
}

static inline int hits(int natural, int need) { return natural > 1 && (natural >= need || natural == 20); }

__attribute__((always_inline)) static inline void act(struct rng *r, struct fight *f, const struct member *members, int who) {
    const struct member *m = &members[who];
    struct side *foes = &f->sides[who < HEROES];
    for (int attack = 0; attack < m->attacks && foes->count > 0; attack++) {
        int place = die(r, foes->count) - 1, target = foes->who[place];
        int need = members[target].ac - m->bonus + 5 * attack, natural = die(r, 20);
        if (!hits(natural, need)) continue;
        int damage = die(r, m->die) + m->plus;
        if (m->critical && natural >= m->critical && hits(die(r, 20), need)) damage += die(r, m->die) + m->plus;
        if ((f->hp[target] -= damage) <= 0) {
            f->hp[target] = 0;
            foes->who[place] = foes->who[--foes->count];
        }
    }
}

static inline int goes_on(const struct fight *f) { return f->sides[0].count > 0 && f->sides[1].count > 0; }

static inline void tally(const struct fight *f, int round) {
    int a = f->sides[0].count, b = f->sides[1].count, outcome = !a + (!a & !b), sum = 0;
    for (int who = 0; who < MEMBERS; who++) {
        sum += f->hp[who];
        survived[who] += f->hp[who] > 0;
    }
    ended[outcome][round < LAST_TALLIED ? round : LAST_TALLIED]++;
    left[outcome][sum]++;
    standing[0][a]++;
    standing[1][b]++;
}

// B/X: the sides roll for initiative each round. On a tie, all who stood get to act.
__attribute__((noinline)) static void brawl(struct rng r, const struct member *members, long long fights) {
    for (struct fight f; fights > 0; fights--) {
        int round = 0;
        for (muster(&r, &f, members); goes_on(&f); round++) {
            int a = die(&r, 6), b = die(&r, 6), leader = b > a;
            const struct side *first = &f.sides[leader], stood = f.sides[!leader];
            for (int i = 0; i < first->count; i++) act(&r, &f, members, first->who[i]);
            const struct side *second = a == b ? &stood : &f.sides[!leader];
            for (int i = 0; i < second->count; i++) act(&r, &f, members, second->who[i]);
        }
        tally(&f, round);
    }
}

// d20: each member rolls once. Ties go to the better modifier, and then to chance.
__attribute__((noinline)) static void skirmish(struct rng r, const struct member *members, long long fights) {
    for (struct fight f; fights > 0; fights--) {
        uint64_t order[MEMBERS];
        for (int who = 0; who < MEMBERS; who++) {
            uint64_t init = members[who].init, key = (die(&r, 20) + init) << 48 | init << 40;
            key |= (bits(&r) & 0xffffffff00) | who;
            int place = who;
            for (; place > 0 && order[place - 1] < key; place--) order[place] = order[place - 1];
            order[place] = key;
        }
        int round = 0;
        for (muster(&r, &f, members); goes_on(&f); round++)
            for (int place = 0; place < MEMBERS; place++)
                if (f.hp[order[place] & 0xff] > 0) act(&r, &f, members, order[place] & 0xff);
        tally(&f, round);
    }
}

static void print(const char *before, const long long *counts, int n, const char *after) {
    for (int i = 0; i < n; i++) printf("%s%lld", i ? "," : before, counts[i]);
    printf("%s", after);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: party brawl|skirmish FIGHTS\n");
        return 2;
    }
    struct rng r = {{0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89}};
    clock_t began = clock();
    if (strcmp(argv[1], "brawl") == 0) brawl(r, brawlers, atoll(argv[2]));
    else skirmish(r, skirmishers, atoll(argv[2]));
    printf("{\"seconds\":%g", (double)(clock() - began) / CLOCKS_PER_SEC);

    long long outcomes[4] = {0}, last_round[LAST_TALLIED + 1] = {0};
    for (int outcome = A_WINS; outcome <= BOTH_DOWN; outcome++)
        for (int round = 0; round <= LAST_TALLIED; round++) {
            outcomes[outcome] += ended[outcome][round];
            last_round[round] += ended[outcome][round];
        }
    print(",\"outcomes\":[", outcomes, 4, "]");
    print(",\"last_round\":[", last_round, LAST_TALLIED + 1, "]");
    for (int side = 0; side < 2; side++) print(side ? ",[" : ",\"left\":[[", left[side], MOST_HP + 1, "]");
    for (int side = 0; side < 2; side++) print(side ? ",[" : "],\"standing\":[[", standing[side], MEMBERS, "]");
    print("],\"survived\":[", survived, MEMBERS, "]}\n");
    return 0;
}
