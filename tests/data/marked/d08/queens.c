/* Hannah Weiss, G01303690 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>

enum { SMALLEST = 4, LARGEST = 12, REPEATS = 10 };

/* draw columns out of a hat */
void randperm(int b[], int n)
{
    int hat[LARGEST];
    int left = n;
    for (int i = 0; i < n; i++) hat[i] = i;
    for (int i = 0; i < n; i++) {
        int k = (int)(random() % left);
        b[i] = hat[k];
        left--;
        memmove(hat + k, hat + k + 1, (left - k) * sizeof hat[0]);
    }
}

static int attacks(int r1, int c1, int r2, int c2)
{
    return c1 == c2 || r1 + c1 == r2 + c2 || r1 - c1 == r2 - c2;
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (i != j && attacks(i, b[i], j, b[j])) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    char line[LARGEST + 1];
    for (int i = 0; i < n; i++) {
        memset(line, '-', n);
        line[n] = '\0';
        line[b[i]] = 'Q';
        printf("    %s\n", line);
    }
    return 1;
}

static int solve(int b[], int n)
{
    for (int made = 1;; made++) {
        randperm(b, n);
        if (checkboard(b, n)) return made;
    }
}

int main(void)
{
    int b[LARGEST];
    double fact = 6;
    srandom(3690);
    for (int n = SMALLEST; n <= LARGEST; n++) {
        int first = solve(b, n);
        int min = first, max = first, sum = first;
        printf("First solution found for n = %d:\n", n);
        displayboard(b, n);
        for (int r = 1; r < REPEATS; r++) {
            int k = solve(b, n);
            if (k < min) min = k;
            else if (k > max) max = k;
            sum += k;
        }
        fact *= n;
        printf("  Minimum: %d\n  Maximum: %d\n  Average: %.1f\n  n^n: %.0f\n  n!: %.0f\n\n",
               min, max, (double)sum / REPEATS, pow(n, n), fact);
    }
    return 0;
}
