#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define FOR(i, n) for (int i = 0; i < (n); i++)
#define SWAP(x, y) do { int t_ = (x); (x) = (y); (y) = t_; } while (0)

void randperm(int b[], int n) {
    FOR(i, n) {
        int j = random() % (i + 1);
        SWAP(b[i], b[j]);
    }
}

int checkboard(int b[], int n) {
    FOR(i, n) FOR(j, i)
        if (b[i] == b[j] || abs(b[i] - b[j]) == i - j) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    printf("+");
    FOR(i, 2 * n + 1) printf("-");
    printf("+\n");
    FOR(i, n) {
        printf("| ");
        FOR(j, n) printf("%c ", b[i] == j ? 'Q' : '.');
        printf("|\n");
    }
    printf("+");
    FOR(i, 2 * n + 1) printf("-");
    printf("+\n");
    return 0;
}

// make sure the checker works before trusting it
void selftest(void) {
    int good[] = {1, 3, 0, 2}, bad[] = {0, 2, 1, 3};
    assert(checkboard(good, 4) == 1);
    assert(checkboard(bad, 4) == 0);
}

int main(void) {
    selftest();
    srandom(6275);
    for (int n = 4; n <= 12; n++) {
        int b[20], mn = 1e9, mx = 0, sm = 0;
        double f = 1;
        FOR(i, n) f *= i + 1;
        FOR(t, 10) {
            int c = 0;
            FOR(i, n) b[i] = i;
            do randperm(b, n), c++; while (!checkboard(b, n));
            assert(checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (c < mn) mn = c;
            if (c > mx) mx = c;
            sm += c;
        }
        printf("size %d => avg %.1f (min %d, max %d), n^n %.6g, n! %.6g\n\n", n, sm / 10., mn, mx, pow(n, n), f);
    }
    return 0;
}
