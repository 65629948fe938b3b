/* Vikram Sandhawalia, G00007057
   Shuffle = give every column a random key and sort by the keys. */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

struct card { long key; int col; };

int bykey(const void *a, const void *b)
{
    long x = ((const struct card *)a)->key;
    long y = ((const struct card *)b)->key;
    return (x > y) - (x < y);
}

void randperm(int b[], int n)
{
    struct card deck[20];
    for (int i = 0; i < n; i++) {
        deck[i].key = random();
        deck[i].col = i;
    }
    qsort(deck, n, sizeof(struct card), bykey);
    for (int i = 0; i < n; i++)
        b[i] = deck[i].col;
}

int has_duplicate(int v[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (v[i] == v[j])
                return 1;
    return 0;
}

/* two queens share a diagonal when row+col or row-col match */
int checkboard(int b[], int n)
{
    int sums[20], diffs[20];
    for (int i = 0; i < n; i++) {
        sums[i] = i + b[i];
        diffs[i] = i - b[i];
    }
    return !has_duplicate(sums, n) && !has_duplicate(diffs, n);
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        printf("row %2d: ", i + 1);
        for (int j = 0; j < n; j++)
            printf("%c", j == b[i] ? 'Q' : '=');
        printf("  (col %d)\n", b[i] + 1);
    }
    return 0;
}

int main(void)
{
    int b[20];
    srandom(7057);
    for (int n = 4; n <= 10; n++) {
        double min = INFINITY, max = 0, mean = 0;
        for (int t = 1; t <= 10; t++) {
            int used = 0;
            do {
                randperm(b, n);
                used++;
            } while (!checkboard(b, n));
            if (t == 1)
                displayboard(b, n);
            min = fmin(min, used);
            max = fmax(max, used);
            mean += (used - mean) / t;   /* running mean */
        }
        printf("n = %d: min %.0f, max %.0f, mean %.1f, n^n %.0f, n! %.0f\n\n",
               n, min, max, mean, pow(n, n), tgamma(n + 1));
    }
    return 0;
}
