// Usage: party brawl|skirmish FIGHTS
// Plays a party fight of package measure, rolling every die as the rules read, and
// prints its tallies as JSON.
#include "common.h"

enum { HEROES = 4, MEMBERS = 10 };

// Armour class is ascending. A critical of 0 is a game that has none.
struct member { int d8s, hp, ac, bonus, attacks, die, plus, critical, init; };
struct side { int count, who[MEMBERS]; }; // those who stand, in any order
struct fight { int hp[MEMBERS]; struct side sides[2]; };

#define ORC {1, 0, 13, 0, 1, 6, 0, 0, 0}
#define KNIGHT {0, 30, 17, 9, 2, 8, 3, 19, 2}
#define BRUTE {4, 8, 15, 7, 1, 8, 3, 20, 0}
static const struct member brawlers[MEMBERS] = {
    {0, 14, 17, 1, 1, 8, 1, 0, 0}, {0, 12, 15, 0, 1, 8, 0, 0, 0}, {0, 9, 15, 0, 1, 6, 0, 0, 0}, {0, 6, 12, 0, 1, 8, 0, 0, 0},
    ORC, ORC, ORC, ORC, ORC, ORC};
static const struct member skirmishers[MEMBERS] = {KNIGHT, KNIGHT, KNIGHT, KNIGHT, BRUTE, BRUTE, BRUTE, BRUTE, BRUTE, BRUTE};

static long long survived[MEMBERS], standing[2][MEMBERS];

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

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: party brawl|skirmish FIGHTS\n");
        return 2;
    }
    clock_t began = clock();
    if (strcmp(argv[1], "brawl") == 0) brawl(seeded, brawlers, atoll(argv[2]));
    else skirmish(seeded, skirmishers, atoll(argv[2]));
    print_tallies(began, MOST_HP);
    print_list(",\"standing\":[", standing[0], MEMBERS);
    print_list(",", standing[1], MEMBERS);
    print_list("],\"survived\":", survived, MEMBERS);
    puts("}");
}
