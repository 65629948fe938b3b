/*
 * The assignment under any reading, on the real libc. It prints each solve as "size count b[0] b[1] ...".
 *
 *     readings SEED SMALLEST LARGEST TRIALS SHUFFLE RESET ORDER
 */
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(a, b) (strcmp(a, b) == 0)

static const char *shuffle, *reset, *order;
static int b[24];

static void swap(int i, long j)
{
    int queen = b[i];
    b[i] = b[j];
    b[j] = queen;
}

static void randperm(int n)
{
    if (IS(shuffle, "down"))
        for (int i = n - 1; i >= 1; i--) swap(i, random() % (i + 1));
    else if (IS(shuffle, "down-to-zero"))
        for (int i = n - 1; i >= 0; i--) swap(i, random() % (i + 1));
    else if (IS(shuffle, "sattolo"))
        for (int i = n - 1; i >= 1; i--) swap(i, random() % i);
    else if (IS(shuffle, "any"))
        for (int i = n - 1; i >= 1; i--) swap(i, random() % n);
    else if (IS(shuffle, "any-to-zero"))
        for (int i = n - 1; i >= 0; i--) swap(i, random() % n);
    else if (IS(shuffle, "last"))
        for (int i = 1; i < n; i++) swap(n - 1, random() % n);
    else if (IS(shuffle, "up"))
        for (int i = 0; i <= n - 2; i++) swap(i, i + random() % (n - i));
    else if (IS(shuffle, "up-any"))
        for (int i = 0; i <= n - 1; i++) swap(i, random() % n);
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

static void solve(int n, int trial)
{
    long count = 0;
    do {
        if (IS(reset, "shuffle") || (count == 0 && (trial == 0 || IS(reset, "trial") || IS(order, "trial"))))
            for (int i = 0; i < n; i++)
                b[i] = i;
        randperm(n);
        count++;
    } while (!checkboard(n));
    printf("%d %ld", n, count);
    for (int i = 0; i < n; i++)
        printf(" %d", b[i]);
    printf("\n");
}

int main(int argc, char *argv[])
{
    if (argc != 8)
        return 2;
    int smallest = atoi(argv[2]), largest = atoi(argv[3]), trials = atoi(argv[4]);
    shuffle = argv[5], reset = argv[6], order = argv[7];
    srandom(strtoul(argv[1], NULL, 10));
    if (IS(order, "size"))
        for (int n = smallest; n <= largest; n++)
            for (int trial = 0; trial < trials; trial++)
                solve(n, trial);
    else
        for (int trial = 0; trial < trials; trial++)
            for (int n = smallest; n <= largest; n++)
                solve(n, trial);
    return 0;
}
