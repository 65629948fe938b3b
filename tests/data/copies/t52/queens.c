/*
  Annika Thorvaldsen
  G00008662
  I mark every square a queen attacks and fail if a later queen lands on one.
*/
#include <stdio.h>
#include <stdlib.h>

#define DIM 10
#define RUNS 10

void randperm(int b[], int n)
{
    int i, slot;

    for (i = 0; i < n; i++)
        b[i] = -1;
    /* drop each number in a random slot, move right if it is full */
    for (i = 0; i < n; i++) {
        slot = random() % n;
        while (b[slot] != -1)
            slot = (slot + 1) % n;
        b[slot] = i;
    }
}

int checkboard(int b[], int n)
{
    char danger[DIM][DIM] = {{0}};
    int row, k;

    for (row = 0; row < n; row++) {
        if (danger[row][b[row]])
            return 0;
        for (k = 1; row + k < n; k++) {
            danger[row + k][b[row]] = 1;
            if (b[row] + k < n)
                danger[row + k][b[row] + k] = 1;
            if (b[row] - k >= 0)
                danger[row + k][b[row] - k] = 1;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int row, k;

    for (row = 0; row < n; row++) {
        printf("\t");
        for (k = 0; k < n; k++) {
            if (k == b[row])
                printf("QQ");
            else
                printf((row + k) % 2 == 0 ? "  " : "##");
        }
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[DIM];
    int n, run, k;

    srandom(8662);
    for (n = 4; n <= DIM; n++) {
        int low = 0, high = 0;
        long added = 0;
        unsigned long long pw = n, fc = n;

        printf("Size %d\n", n);
        for (run = 0; run < RUNS; run++) {
            int made = 0;
            do {
                randperm(b, n);
                made++;
            } while (!checkboard(b, n));
            added += made;
            if (run == 0 || made > high)
                high = made;
            if (run == 0 || made < low)
                low = made;
            if (run == 0)
                displayboard(b, n);
        }
        for (k = 1; k < n; k++) {
            pw *= n;
            fc *= k;
        }
        printf("\tmin %d, max %d, mean %.1f\n\tn^n %llu, n! %llu\n", low, high, 1.0 * added / RUNS, pw, fc);
    }
    return 0;
}
