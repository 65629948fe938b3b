#include <stdio.h>
#include <stdlib.h>

static const long long FACT[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880,
                                 3628800, 39916800, 479001600};

void randperm(int b[], int n)
{
    int i, j, t;
    for (i = 0; i < n - 1; i++) {
        do {
            j = random() % n;
        } while (j < i);          /* only the part not fixed yet */
        t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    int k;
    for (k = 0; k < n * n; k++) {
        int i = k / n, j = k % n;
        if (i < j && (b[i] - b[j]) * (b[i] - b[j]) == (i - j) * (i - j))
            return 0;
    }
    return 1;
}

/* rank 1 at the bottom like a real chess board */
int displayboard(int b[], int n)
{
    int rank, file;
    for (rank = n; rank >= 1; rank--) {
        printf("%2d  ", rank);
        for (file = 0; file < n; file++)
            printf("%c ", b[rank - 1] == file ? 'Q' : '.');
        printf("\n");
    }
    printf("    ");
    for (file = 0; file < n; file++)
        printf("%c ", 'A' + file);
    printf("\n");
    return 0;
}

long long power(long long x, int e)
{
    long long r = 1;
    for (; e > 1; e /= 2, x *= x)
        if (e % 2) r *= x;
    return r * x;
}

int main(void)
{
    int b[12], n, i, t;
    srandom(5281);
    for (n = 4; n <= 12; n++) {
        int lo = 0, hi = 0, loAt = 0, hiAt = 0, sum = 0;
        printf("* n = %d, n! = %lld, n^n = %lld\n", n, FACT[n], power(n, n));
        for (i = 0; i < n; i++) b[i] = i;
        for (t = 1; t <= 10; t++) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 1) displayboard(b, n);
            if (t == 1 || c < lo) { lo = c; loAt = t; }
            if (c > hi) { hi = c; hiAt = t; }
            sum += c;
        }
        printf("min %d (trial %d), max %d (trial %d), mean %.1f\n\n", lo, loAt, hi, hiAt, sum / 10.0);
    }
    return 0;
}
