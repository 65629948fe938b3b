#include <stdio.h>
#include <stdlib.h>
#include <limits.h>
#define SEED 5134

void randperm(int b[], int n) {
    int last = n;
    while (last > 1) {
        int r = random() % last;
        last--;
        int t = b[last]; b[last] = b[r]; b[r] = t;
    }
}

int checkboard(int b[], int n) {
    int conflicts = 0;
    for (int x = 0; x < n; x++)
        for (int y = 0; y < x; y++)
            if (abs(b[x] - b[y]) == x - y) conflicts++;
    return conflicts == 0;
}

int displayboard(int b[], int n) {
    printf("Solution vector: (");
    for (int x = 0; x < n; x++) printf("%d%s", b[x], x + 1 < n ? ", " : ")\n");
    for (int x = 0; x < n; x++) {
        for (int y = 0; y < n; y++) printf("%s ", b[x] == y ? "Q" : "_");
        printf("\n");
    }
    return 0;
}

/* one full experiment from a clean start */
int experiment(int b[], int n) {
    int attempts = 0;
    int found;
    srandom(SEED);
    for (int x = 0; x < n; x++) b[x] = x;
    do {
        randperm(b, n);
        attempts++;
    } while (checkboard(b, n) != 1);
    return attempts;
}

int main(void) {
    int b[20];
    for (int n = 4; n <= 12; n++) {
        int mn = INT_MAX, mx = INT_MIN;
        float tot = 0;
        long nfact = 1, npow = 1;
        printf("========== n = %d ==========\n", n);
        for (int e = 0; e < 10; e++) {
            int a = experiment(b, n);
            if (e == 0) displayboard(b, n);
            if (a < mn) mn = a;
            if (a > mx) mx = a;
            tot += a;
        }
        for (int x = n; x; x--) { nfact *= x; npow *= n; }
        printf("Min attempts  : %d\nMax attempts  : %d\nMean attempts : %.1f\n", mn, mx, tot / 10);
        printf("n^n           : %ld\nn!            : %ld\n", npow, nfact);
    }
    return 0;
}
