/* Ingrid Solheimsen - G00004067 - driver */
#include <stdio.h>
#include <stdlib.h>
#include "board.h"

static void run_size(int n)
{
    int *b = new_board(n);
    unsigned long fewest = (unsigned long)-1, most = 0, all = 0;
    long double space = 1, perms = 1;

    for (int round = 0; round < ROUNDS; round++) {
        unsigned long seen = 0;
        do {
            randperm(b, n);
            ++seen;
        } while (checkboard(b, n) == 0);

        if (round == 0) {
            printf("A solution of size %d\n", n);
            displayboard(b, n);
        }
        fewest = seen < fewest ? seen : fewest;
        most = seen > most ? seen : most;
        all += seen;
    }
    free(b);

    for (int i = 1; i <= n; i++) {
        space *= n;
        perms *= i;
    }
    printf("boards: min %lu, max %lu, mean %.1f\n", fewest, most, all / (double)ROUNDS);
    printf("search space: n^n %.0Lf, n! %.0Lf\n\n", space, perms);
}

int main(void)
{
    srandom(4067);
    for (int n = MIN_SIZE; n <= MAX_SIZE; n++)
        run_size(n);
    return 0;
}
