// Self-play with no look-ahead, and learning from each game by TD(lambda).

#include "model.h"

enum { LONGEST_GAME = 1500, MOST_IMPATIENT = 40, OPENING_TURNS = 8 };
static const float LAMBDA = 0.7f;
static const float NOISE = 0.06f;       // a share of the odds
static const float BLUNDERS = 0.01f;    // the share of turns played at random, so that it also meets bad play
static const float IMPATIENCE = 0.005f; // for each quiet move so far, or both sides would pass for ever
static const float SQUARE_RATE = 4, TALLY_RATE = 4; // beside a pair's, since pairs are so many more

typedef struct {
    const Rules *rules;
    const float *weights;
    uint64_t *seed;
    int side, clock, at_random;
    float best, chances[4];
    Position chosen;
} Choice;

// SplitMix64, as a fraction.
static float uniform(uint64_t *seed) {
    uint64_t z = *seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z >> 40) / 16777216.f;
}

static void consider(Choice *c, const Position *after, const float *chances) {
    float odds = (chances[c->side] + 1e-6f) / (1 - chances[c->side] + 1e-6f);
    odds = c->at_random ? uniform(c->seed) : odds * (1 + NOISE * uniform(c->seed));
    if (after->clock > c->clock) odds *= 1 - IMPATIENCE * clamp(c->clock + 1, 0, MOST_IMPATIENT);
    if (odds <= c->best) return;
    c->best = odds, c->chosen = *after;
    memcpy(c->chances, chances, sizeof c->chances);
}

// `tried` has a bit for each move that came earlier as the first of the turn. Either order gives the same.
static void try_plans(Choice *c, const Position *p, Sums sums, uint64_t *tried, int first) {
    const Rules *r = c->rules;
    int actions[MOST_MOVES], count = list_actions(r, p, actions), lifted = -1;
    follow(r, c->weights, &sums, p, next_seat(r, p));
    Sums without = sums;
    for (int i = 0; i < count; i++) {
        int origin = actions[i] & 63, target = actions[i] >> 6 & 63, moving = actions[i] != PASS;
        if (moving && !first && tried[origin] >> target & 1) continue;
        if (moving && origin != lifted) {
            without = sums;
            put(r, c->weights, &without, 0, lifted = origin);
        }
        Position after = *p;
        Sums own = moving ? without : sums;
        float chances[4] = {0};
        play(r, &after, actions[i]);
        int eventful = after.clock >= sums.limit || memcmp(&after.n, &p->n, sizeof p->n);
        int won = eventful ? winners(r, &after) : GOES_ON;
        if (!won && after.dice[0]) {
            try_plans(c, &after, own, tried, 0);
            tried[origin] |= 1ull << target;
            continue;
        }
        if (won) share_out(r, won, chances);
        else estimate(r, c->weights, &own, &after, chances);
        consider(c, &after, chances);
    }
}

static void take_turn(Choice *c, Position p, uint64_t *dice) {
    const Rules *r = c->rules;
    for (int i = 0; i < r->dice; i++) p.dice[i] = r->faces[(int)(uniform(dice) * r->face_count)];
    if (p.dice[1] && p.dice[1] < p.dice[0]) {
        int lower = p.dice[1];
        p.dice[1] = p.dice[0];
        p.dice[0] = lower;
    }
    c->side = r->sides[p.turn], c->clock = p.clock, c->best = -1;
    try_plans(c, &p, (Sums){0}, (uint64_t[64]){0}, 1);
}

// One step down the gradient of the cross-entropy.
static void learn(const Rules *r, float *weights, const Position *p, const float *target, float rate) {
    Sums sums = {0};
    Term terms[MOST_TERMS];
    float step[4];
    estimate(r, weights, &sums, p, step);
    for (int side = 0; side < r->side_count; side++) step[side] = target[side] - step[side];
    int count = list_tallies(r, &p->n, p->turn, terms);
    for (count += list_prospects(r, &sums, terms + count); count--;) {
        Term term = terms[count];
        // What is counted by the point or by the square comes in large amounts, so it must learn more slowly.
        int counted = (term.index >= POINTS && term.index < LEAD) || term.counted;
        weights[term.index] += term.amount * step[term.side] * rate * TALLY_RATE / (counted ? 32 : 1);
    }
    for (uint64_t rest = sums.occupied; rest;) {
        int square = __builtin_ctzll(rest), cell = sums.cells[square], side = r->sides[cell >> 3];
        weights[r->square_weight[cell][square]] += step[side] * rate * SQUARE_RATE;
        for (uint64_t others = rest &= rest - 1; others; others &= others - 1) {
            int at = __builtin_ctzll(others), other = sums.cells[at], theirs = r->sides[other >> 3];
            int index = r->pair_weight[p->turn][cell][other][112 - grid(square) + grid(at)];
            // One weight of the two is enough, unless there is a third side to gain by their quarrel.
            int both = side != theirs && r->side_count > 2;
            weights[index & ~1] += step[index & 1 ? theirs : side] * rate;
            if (both) weights[index | 1] += step[index & 1 ? side : theirs] * rate;
        }
    }
}

// Plays one game and learns from it. Returns its length in turns.
int train_on_a_game(const Rules *r, float *weights, uint64_t *seed, float rate) {
    static Choice turns[LONGEST_GAME];
    Position p;
    int length = 0;
    for (set_up(r, &p); length < LONGEST_GAME && !winners(r, &p); p = turns[length++].chosen) {
        // Without dice, only a random opening keeps the games apart.
        int at_random = uniform(seed) < (!r->dice && length < OPENING_TURNS ? 0.5f : BLUNDERS);
        turns[length] = (Choice){r, weights, seed, .at_random = at_random};
        take_turn(&turns[length], p, seed);
    }
    float target[4];
    memcpy(target, turns[length - 1].chances, sizeof target);
    for (int turn = length - 2; turn >= 0; turn--) {
        const Choice *c = &turns[turn];
        // What follows a random turn says nothing of the position before it.
        int spoiled = turns[turn + 1].at_random;
        if (!spoiled) learn(r, weights, &c->chosen, target, rate);
        for (int side = 0; side < r->side_count; side++)
            target[side] = spoiled ? c->chances[side] : LAMBDA * target[side] + (1 - LAMBDA) * c->chances[side];
    }
    return length;
}

// The share that the first weights win against the second, with no look-ahead. The sides take turns.
float match(const Rules *r, const float *first, const float *second, int games) {
    float total = 0;
    for (int game = 0; game < games; game++) {
        uint64_t dice = game / r->side_count, noise = ~dice;
        int ours = game % r->side_count;
        Position p;
        Choice c;
        for (set_up(r, &p); !winners(r, &p); p = c.chosen) {
            c = (Choice){r, r->sides[p.turn] == ours ? first : second, &noise};
            take_turn(&c, p, &dice);
        }
        total += c.chances[ours];
    }
    return total / games;
}
