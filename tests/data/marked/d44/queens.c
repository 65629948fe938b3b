// Jordan Ellis G01304932
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = n - 1; i > 0; i--) {
        int rnd = random() % (i + 1);
        int swp = b[i]; b[i] = b[rnd]; b[rnd] = swp;
    }
}

int checkboard(int b[], int n) {
    int *diagA = calloc(2 * n, sizeof(int));
    int *diagB = calloc(2 * n, sizeof(int));
    for (int i = 0; i < n; i++) {
        if (diagA[i + b[i]] == 1 || diagB[n + i - b[i]] == 1)
            return 0;
        diagA[i + b[i]] = 1;
        diagB[n + i - b[i]] = 1;
    }
    free(diagA);
    free(diagB);
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("[%c]", b[i] == j ? 'Q' : '-');
        printf("\n");
    }
    return 0;
}

int main(void) {
    srandom(1304932);
    for (int n = 4; n <= 12; n++) {
        int b[12], min = 0, max = 0, prev = 0, sum = 0;
        long nfact = 1;
        printf("Size: %dx%d\n", n, n);
        for (int i = 0; i < 10; i++) {
            int cur = 0;
            do { randperm(b, n); cur++; } while (!checkboard(b, n));
            if (i == 0) { displayboard(b, n); min = cur; }
            if (cur < min) min = cur;
            if (cur > prev) max = cur;
            prev = cur;
            sum += cur;
        }
        for (int i = 1; i <= n; i++) nfact *= i;
        printf("Min: %d, Max: %d, Mean: %.1f, n^n: %.0f, n!: %ld\n\n", min, max, sum / 10.0, pow(n, n), nfact);
    }
    return 0;
}
