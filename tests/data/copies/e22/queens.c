/*
 * N-Queens
 * Dmitri Halloran, G00009672
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

long everything = 0;
int cols[20];

static void footer(int size)
{
    int c;

    printf("   *");
    for (c = 0; c < size; c++)
        printf("===");
    printf("\n    ");
    for (c = 0; c < size; c++)
        printf("%3d", c);
    printf("\n");
}

int displayboard(int cols[], int size)
{
    int r, c;

    for (r = 0; r < size; r++) {
        printf("%2d :", r);
        for (c = 0; c < size; c++) {
            if (cols[r] != c)
                printf("  -");
            else
                printf("  X");
        }
        printf("\n");
    }
    footer(size);
    return 0;
}

int checkboard(int cols[], int size)
{
    int r, p;

    for (r = 0; r < size; r++) {
        p = 0;
        while (p < r) {
            if (r - p == abs(cols[r] - cols[p]) || cols[p] == cols[r])
                return 0;
            p++;
        }
    }
    return 1;
}

void randperm(int cols[], int size)
{
    int r, pick, hold;

    for (r = 1; r < size; r++) {
        hold = cols[r];
        pick = random() % (r + 1);
        cols[r] = cols[pick];
        cols[pick] = hold;
    }
}

int main(void)
{
    int bad[] = {0, 1, 2, 3};
    int good[] = {1, 3, 0, 2};
    int size, r, run;
    int status = 0;

    /* sanity check */
    if (!checkboard(good, 4) || checkboard(bad, 4)) {
        fputs("Error: sanity check failed\n", stderr);
        return 1;
    }

    srandom(9672);
    size = 4;
    while (size < 13) {
        double fact = 1;
        long total = 0, worst = 0, best = 0, tries;

        for (r = 0; r < size; r++) {
            fact = fact * (r + 1);
            cols[r] = r;
        }
        for (run = 0; run < 10; run++) {
            tries = 0;
            do {
                randperm(cols, size);
                tries += 1;
            } while (!checkboard(cols, size));
            if (run == 0) {
                best = tries;
                printf("Size %d solved after %ld tries\n", size, tries);
                displayboard(cols, size);
            }
            total += tries;
            if (worst < tries)
                worst = tries;
            if (best > tries)
                best = tries;
        }
        printf("Best %ld  Worst %ld  Average %.1f\n", best, worst, total / 10.0);
        printf("Power %.0f  Factorial %.0f\n\n", pow(size, size), fact);
        everything = everything + total;
        size++;
    }
    printf("Total tries: %ld\n", everything);
    return status;
}
