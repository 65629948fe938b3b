#include <stdio.h>
#include <stdlib.h>
#include "board.h"

int main(void)
{
    srandom(LAST_FOUR);
    for (int n = 4; n <= 12; ++n) {
        int *b = malloc(n * sizeof *b);
        unsigned long lo = (unsigned long)-1, hi = 0, sum = 0;
        long double pw = 1, fc = 1;
        if (b == NULL) {
            perror("malloc");
            return EXIT_FAILURE;
        }
        printf("Size %d\n", n);
        for (int t = 0; t < NTRIALS; ++t) {
            unsigned long k = 0;
            for (;;) {
                randperm(b, n);
                ++k;
                if (checkboard(b, n))
                    break;
            }
            if (t == 0)
                displayboard(b, n);
            sum += k;
            if (k < lo) lo = k;
            if (k > hi) hi = k;
        }
        for (int i = 1; i <= n; ++i) {
            pw *= n;
            fc *= i;
        }
        printf("  min %lu | max %lu | mean %.2f | n^n %.0Lf | n! %.0Lf\n\n", lo, hi, (double)sum / NTRIALS, pw, fc);
        free(b);
    }
    return EXIT_SUCCESS;
}
