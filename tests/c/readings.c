/*
 * The assignment under any reading, on the real libc. It prints each trial as "size count b[0] b[1] ...", and an extra
 * solve with "-" for its count.
 *
 *     readings SEED SMALLEST LARGEST TRIALS SHUFFLE RESET ORDER PICK START CHECK SEEDING EXTRA
 */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(a, b) (strcmp(a, b) == 0)

static const char *shuffle, *reset, *order, *picking, *start, *check, *seeding, *extra;
static int b[24];

static int pick(int m)
{
    long r = random();
    if (IS(picking, "scaled"))
        return (int)((double)m * r / (RAND_MAX + 1.0));
    if (IS(picking, "divided"))
        return r / (RAND_MAX / m + 1L);
    while (IS(picking, "unbiased") && r >= RAND_MAX / m * m)
        r = random();
    return r % m;
}

static void swap(int i, int j)
{
    int queen = b[i];
    b[i] = b[j];
    b[j] = queen;
}

static void set_up(int n)
{
    for (int i = 0; i < n; i++)
        b[i] = IS(start, "reversed") ? n - 1 - i : i;
}

/* What a board that was set up only once, for the largest size, holds when it grows by a row. */
static void add_corner(int n)
{
    for (int i = 0; i < n - 1; i++)
        b[i] += IS(start, "reversed");
    b[n - 1] = IS(start, "reversed") ? 0 : n - 1;
}

static void from_bag(int n, int in_order)
{
    int bag[24];
    memcpy(bag, b, sizeof bag);
    for (int i = 0; i < n; i++) {
        int j = pick(n - i);
        b[i] = bag[j];
        if (in_order)
            memmove(bag + j, bag + j + 1, (n - i - j - 1) * sizeof *bag);
        else
            bag[j] = bag[n - i - 1];
    }
}

static void randperm(int n)
{
    if (IS(shuffle, "down"))
        for (int i = n - 1; i >= 1; i--) swap(i, pick(i + 1));
    else if (IS(shuffle, "down-to-zero"))
        for (int i = n - 1; i >= 0; i--) swap(i, pick(i + 1));
    else if (IS(shuffle, "down-to-two"))
        for (int i = n - 1; i >= 2; i--) swap(i, pick(i + 1));
    else if (IS(shuffle, "sattolo"))
        for (int i = n - 1; i >= 1; i--) swap(i, pick(i));
    else if (IS(shuffle, "any"))
        for (int i = n - 1; i >= 1; i--) swap(i, pick(n));
    else if (IS(shuffle, "any-to-zero"))
        for (int i = n - 1; i >= 0; i--) swap(i, pick(n));
    else if (IS(shuffle, "any-but-last"))
        for (int i = n - 1; i >= 1; i--) swap(i, pick(n - 1));
    else if (IS(shuffle, "last"))
        for (int i = 1; i < n; i++) swap(n - 1, pick(n));
    else if (IS(shuffle, "up"))
        for (int i = 0; i <= n - 2; i++) swap(i, i + pick(n - i));
    else if (IS(shuffle, "up-to-end"))
        for (int i = 0; i <= n - 1; i++) swap(i, i + pick(n - i));
    else if (IS(shuffle, "up-any"))
        for (int i = 0; i <= n - 1; i++) swap(i, pick(n));
    else if (IS(shuffle, "up-any-short"))
        for (int i = 0; i <= n - 2; i++) swap(i, pick(n));
    else if (IS(shuffle, "up-any-from-one"))
        for (int i = 1; i <= n - 1; i++) swap(i, pick(n));
    else if (IS(shuffle, "up-shrinking"))
        for (int i = 0; i <= n - 1; i++) swap(i, pick(n - i));
    else if (IS(shuffle, "up-sattolo"))
        for (int i = 0; i <= n - 2; i++) swap(i, i + 1 + pick(n - i - 1));
    else if (IS(shuffle, "forward"))
        for (int i = 1; i <= n - 1; i++) swap(i, pick(i + 1));
    else if (IS(shuffle, "forward-from-zero"))
        for (int i = 0; i <= n - 1; i++) swap(i, pick(i + 1));
    else if (IS(shuffle, "forward-sattolo"))
        for (int i = 1; i <= n - 1; i++) swap(i, pick(i));
    else if (IS(shuffle, "inside-out"))
        for (int i = 0; i < n; i++) {
            int j = pick(i + 1);
            b[i] = b[j];
            b[j] = i;
        }
    else if (IS(shuffle, "pair-swaps") || IS(shuffle, "pair-swaps-twice"))
        for (int k = IS(shuffle, "pair-swaps") ? n : 2 * n; k > 0; k--) {
            int i = pick(n);
            swap(i, pick(n));
        }
    else if (IS(shuffle, "reject"))
        for (int i = 0, taken = 0; i < n; taken |= 1 << b[i++])
            do b[i] = pick(n); while (taken >> b[i] & 1);
    else if (IS(shuffle, "bag") || IS(shuffle, "bag-in-order"))
        from_bag(n, IS(shuffle, "bag-in-order"));
    else
        exit(2);
}

static int checkboard(int n)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (abs(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

static void solve(int n, int is_first, int is_trial)
{
    long count = 0;
    static int is_set_up;
    if (is_first && is_set_up && IS(reset, "never") && IS(order, "size"))
        add_corner(n);
    else if (is_first || IS(reset, "trial") || IS(order, "trial"))
        set_up(n);
    is_set_up = 1;
    while (count == 0 && IS(check, "after") ? 1 : !checkboard(n)) {
        if (IS(reset, "shuffle"))
            set_up(n);
        randperm(n);
        count++;
    }
    printf(is_trial ? "%d %ld" : "%d -", n, count);
    for (int i = 0; i < n; i++)
        printf(" %d", b[i]);
    printf("\n");
}

static void seed_if(const char *when, unsigned seed)
{
    if (IS(seeding, when))
        srandom(seed);
}

int main(int argc, char *argv[])
{
    if (argc != 13)
        return 2;
    unsigned seed = strtoul(argv[1], NULL, 10);
    int smallest = atoi(argv[2]), largest = atoi(argv[3]), trials = atoi(argv[4]);
    shuffle = argv[5], reset = argv[6], order = argv[7], picking = argv[8];
    start = argv[9], check = argv[10], seeding = argv[11], extra = argv[12];
    int first = -IS(extra, "before"), end = trials + IS(extra, "after");
    srandom(seed);
    if (IS(order, "size"))
        for (int n = smallest; n <= largest; n++) {
            seed_if("size", seed);
            for (int trial = first; trial < end; trial++) {
                seed_if("trial", seed);
                solve(n, trial == first, trial >= 0 && trial < trials);
            }
        }
    else
        for (int trial = first; trial < end; trial++) {
            seed_if("trial", seed);
            for (int n = smallest; n <= largest; n++) {
                seed_if("size", seed);
                solve(n, trial == first, trial >= 0 && trial < trials);
            }
        }
    return 0;
}
