#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define MAXN 20

void randperm(int b[], int n)
{
    int a, z, keep;
    for (a = 0; a < n - 1; a++) {
        z = a + random() % (n - a);
        keep = b[a];
        b[a] = b[z];
        b[z] = keep;
    }
}

int checkboard(int b[], int n)
{
    int a, z;
    for (a = 0; a < n; a++)
        for (z = a + 1; z < n; z++)
            if (abs(b[a] - b[z]) == z - a)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    char grid[8][8];   /* chess board */
    int r, c;
    for (r = 0; r < n; r++)
        for (c = 0; c < n; c++)
            grid[r][c] = '.';
    for (r = 0; r < n; r++)
        grid[r][b[r]] = 'Q';
    for (r = 0; r < n; r++) {
        for (c = 0; c < n; c++)
            printf("%c ", grid[r][c]);
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[MAXN], n, k, i;
    long steps, lo, hi, sum, fact;

    srandom(5903);
    for (n = 4; n <= 12; n++) {
        printf("Board of size %d\n", n);
        lo = 1000000000; hi = 0; sum = 0; fact = 1;
        for (i = 0; i < n; i++) {
            b[i] = i;
            fact *= i + 1;
        }
        for (k = 0; k < 10; k++) {
            steps = 0;
            do {
                randperm(b, n);
                steps++;
            } while (!checkboard(b, n));
            if (k == 0)
                displayboard(b, n);
            if (steps < lo) lo = steps;
            if (steps > hi) hi = steps;
            sum += steps;
        }
        printf("min = %ld, max = %ld, mean = %.1f\n", lo, hi, sum / 10.0);
        printf("n^n = %.0f, n! = %ld\n\n", pow(n, n), fact);
    }
    return 0;
}
