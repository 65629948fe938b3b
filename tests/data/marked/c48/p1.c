#include <stdio.h>
#include <stdlib.h>

#define DEBUG 0

void randperm(int b[], int n)
{
    int i = 0;
    while (i < n - 1) {
        int j = i + random() % (n - i);
        int v = b[j];
        b[j] = b[i];
        b[i++] = v;
    }
}

int checkboard(int b[], int n)
{
    int sums[39] = {0}, diffs[39] = {0};
    int i;
    for (i = 0; i < n; i++) {
        sums[b[i] + i]++;
        diffs[b[i] - i + n - 1]++;
    }
    for (i = 0; i < 2 * n - 1; i++)
        if (sums[i] > 1 || diffs[i] > 1)
            return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%c ", b[i] == j ? 'Q' : '-');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[20], n, i, t;

    srandom(5816);
    printf("%-6s%-10s%-10s%-12s%-16s%-12s\n", "Size", "Min", "Max", "Mean", "Size^Size", "Size!");
    for (n = 4; n <= 12; n++) {
        long min = 0, max = 0, total = 0, p = 1, f = 1;
        for (i = 0; i < n; i++) {
            b[i] = i;
            p *= n;
            f *= n - i;
        }
        for (t = 0; t < 10; t++) {
            long c = 0;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            /* displayboard(b, n);   messes up the table */
            if (DEBUG)
                printf("%ld\n", c);
            if (t == 0 || c < min) min = c;
            if (c > max) max = c;
            total += c;
        }
        printf("%-6d%-10ld%-10ld%-12.1f%-16ld%-12ld\n", n, min, max, total / 10.0, p, f);
    }
    return 0;
}
