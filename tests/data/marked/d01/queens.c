/* Priya Raman  G01304417
 * Project 1: n-Queens by guessing */
#include <stdio.h>
#include <stdlib.h>

#define RUNS 10

void randperm(int b[], int n)
{
    for (int top = n - 1; top > 0; top--) {
        int pick = random() % (top + 1);
        int hold = b[top];
        b[top] = b[pick];
        b[pick] = hold;
    }
}

int checkboard(int b[], int n)
{
    for (int r = 1; r < n; r++)
        for (int above = 0; above < r; above++)
            if (abs(b[r] - b[above]) == r - above)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf(" %c", b[r] == c ? 'Q' : '-');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[12];
    long lo[13], hi[13], sum[13];
    srandom(4417);
    for (int n = 4; n <= 12; n++) {
        lo[n] = hi[n] = sum[n] = 0;
        for (int run = 0; run < RUNS; run++) {
            long k = 0;
            for (int i = 0; i < n; i++) b[i] = i;
            do { randperm(b, n); k++; } while (!checkboard(b, n));
            if (run == 0) {
                printf("Solution for %d queens\n", n);
                displayboard(b, n);
                lo[n] = k;
            }
            if (k < lo[n]) lo[n] = k;
            if (k > hi[n]) hi[n] = k;
            sum[n] += k;
        }
    }
    printf("\nsize      min      max       mean     size**size        size!\n");
    for (int n = 4; n <= 12; n++) {
        long p = 1, f = 1;
        for (int i = 1; i <= n; i++) { p *= n; f *= i; }
        printf("%4d %8ld %8ld %10.1f %14ld %12ld\n", n, lo[n], hi[n], sum[n] / (double)RUNS, p, f);
    }
    return 0;
}
