#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define LO 4
#define HI 12
#define RUNS 10

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int k = random() % (i + 1);
        int t = b[k];
        b[k] = b[i];
        b[i] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 1; i < n; i++)
        for (int j = 0; j < i; j++)
            if (abs(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf(b[r] == c ? "Q " : ". ");
        putchar('\n');
    }
    return 0;
}

int main(void)
{
    long lo[HI + 1], hi[HI + 1], sum[HI + 1];
    int b[HI];

    srandom(3342);
    for (int n = LO; n <= HI; n++) {
        for (int i = 0; i < n; i++)
            b[i] = i;
        lo[n] = hi[n] = sum[n] = 0;
        for (int run = 0; run < RUNS; run++) {
            long tries = 0;
            do {
                randperm(b, n);
                tries++;
            } while (!checkboard(b, n));
            if (run == 0) {
                printf("\nSolution for %d queens\n", n);
                displayboard(b, n);
                lo[n] = tries;
            }
            if (tries < lo[n]) lo[n] = tries;
            if (tries > hi[n]) hi[n] = tries;
            sum[n] += tries;
        }
    }
    printf("\n%4s %9s %9s %11s %12s %12s\n", "n", "min", "max", "mean", "n^n", "n!");
    for (int n = LO; n <= HI; n++)
        printf("%4d %9ld %9ld %11.1f %12.4e %12.4e\n", n, lo[n], hi[n],
               sum[n] / (double)RUNS, pow(n, n), tgamma(n + 1));
    return 0;
}
