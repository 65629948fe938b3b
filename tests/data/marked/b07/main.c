#include <stdio.h>
#include <stdlib.h>
#include "board.h"

enum { ID_DIGITS = 2056, REPEATS = 10 };

int main(void)
{
    int b[MAXN];
    srandom(ID_DIGITS);

    for (int n = 4; n <= 12; ++n) {
        long min = 0, max = 0, sum = 0;
        long double pw = 1, fc = 1;
        printf("--- %d queens ---\n", n);
        for (int rep = 1; rep <= REPEATS; ++rep) {
            long k = 0;
            do randperm(b, n); while (++k, !checkboard(b, n));
            if (rep == 1) displayboard(b, n);
            if (rep == 1 || k < min) min = k;
            if (rep == 1 || k > max) max = k;
            sum += k;
        }
        for (int i = 1; i <= n; ++i) pw *= n, fc *= i;
        printf("fewest tries %ld, most tries %ld, average %.1f\n", min, max, (double)sum / REPEATS);
        printf("n to the n is %.0Lf, n factorial is %.0Lf\n\n", pw, fc);
    }
    return EXIT_SUCCESS;
}
