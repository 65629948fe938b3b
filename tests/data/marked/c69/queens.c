#include <stdio.h>
#include <stdlib.h>
#include <math.h>

typedef struct { long min, max, total; } Acc;
typedef int (*BoardFn)(int[], int);

void randperm(int b[], int n) {
    for (int lo = 0, span = n; span > 1; lo++, span--) {
        int *x = &b[lo], *y = x + random() % span, t = *x;
        *x = *y;
        *y = t;
    }
}

static int distinct(int b[], int n, int slope) {
    char seen[64] = {0};
    for (int i = 0; i < n; i++) {
        int key = b[i] + slope * i + 20;
        if (seen[key]) return 0;
        seen[key] = 1;
    }
    return 1;
}

int checkboard(int b[], int n) {
    return distinct(b, n, 1) && distinct(b, n, -1) && distinct(b, n, 0);
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        printf("  ");
        for (int j = 0; j < n; j++) printf("%s", b[i] == j ? "Q " : "o ");
        printf("\n");
    }
    return 0;
}

/* run `left` more searches; only the first one gets the callback */
static Acc run(int b[], int n, int left, BoardFn onSolved) {
    long c = 0;
    do { randperm(b, n); c++; } while (!checkboard(b, n));
    if (onSolved) onSolved(b, n);
    if (left == 1) return (Acc){c, c, c};
    Acc rest = run(b, n, left - 1, NULL);
    return (Acc){c < rest.min ? c : rest.min, c > rest.max ? c : rest.max, c + rest.total};
}

static double fact(int n) { return n ? n * fact(n - 1) : 1.0; }

int main(void) {
    srandom(7906);
    for (int n = 4; n <= 12; n++) {
        int b[n];
        for (int i = 0; i < n; i++) b[i] = i;
        printf("size: %d\n", n);
        Acc a = run(b, n, 10, displayboard);
        printf("  %ld min, %ld max, %.1f mean\n", a.min, a.max, a.total / 10.0);
        printf("  %.0f placements (n^n), %.0f permutations (n!)\n", pow(n, n), fact(n));
    }
    return 0;
}
