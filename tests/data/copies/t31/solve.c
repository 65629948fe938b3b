// Benedikt Oyelaran (G00006749)
// usage: solve [largest n]
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FOR(v, from, to) for (int v = (from); v < (to); v++)

void randperm(int b[], int n) {
    FOR(i, 0, n - 1) {
        int j = i + (int)(random() / 2147483648.0 * (n - i));
        if (i == j) continue;
        b[i] ^= b[j];
        b[j] ^= b[i];
        b[i] ^= b[j];
    }
}

int checkboard(int b[], int n) {
    FOR(gap, 1, n)
        FOR(i, 0, n - gap)
            if (abs(b[i + gap] - b[i]) == gap) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    FOR(i, 0, n) {
        FOR(j, 0, n) fputs(b[i] == j ? "<Q>" : " . ", stdout);
        fputc('\n', stdout);
    }
    return fflush(stdout);
}

static void selftest(void) {
    int yes[] = {1, 3, 0, 2}, no[] = {0, 2, 3, 1};
    assert(checkboard(yes, 4));
    assert(!checkboard(no, 4));
}

int main(int argc, char **argv) {
    int top = argc > 1 ? atoi(argv[1]) : 10;
    if (top < 4 || top > 20) {
        fprintf(stderr, "largest n must be between 4 and 20\n");
        return 2;
    }
    selftest();
    srandom(6749);

    FOR(n, 4, top + 1) {
        int b[20];
        double stat[3] = {1e18, 0, 0}, big = 1, bang = 1;
        clock_t began = clock();
        FOR(i, 0, n) { b[i] = i; big *= n; bang *= i + 1; }
        FOR(t, 0, 10) {
            double k = 0;
        again:
            k++;
            randperm(b, n);
            if (!checkboard(b, n)) goto again;
            if (t == 0) displayboard(b, n);
            if (k < stat[0]) stat[0] = k;
            if (k > stat[1]) stat[1] = k;
            stat[2] += k;
        }
        printf("n=%d min=%.0f max=%.0f mean=%.1f n^n=%.4g n!=%.4g (%.2fs)\n\n", n, stat[0], stat[1],
               stat[2] / 10, big, bang, (double)(clock() - began) / CLOCKS_PER_SEC);
    }
    return 0;
}
