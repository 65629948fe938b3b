#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define LAST_FOUR 0527
#define NUM_TESTS 10

void fill(int b[], int n) {
    while (n-- > 0)
        b[n] = n;
}

void randperm(int b[], int n) {
    int remaining = n;
    do {
        int chosen = random() % remaining;
        int value = b[chosen];
        remaining--;
        b[chosen] = b[remaining];
        b[remaining] = value;
    } while (remaining > 0);
}

int checkboard(int b[], int n) {
    for (int q1 = 0; q1 < n; q1++) {
        for (int q2 = q1 + 1; q2 < n; q2++) {
            double slope = (double)(b[q2] - b[q1]) / (q2 - q1);
            if (slope == 1.0 || slope == -1.0)
                return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    printf("\nBoard (%d by %d)\n", n, n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf("%c ", c == b[r] ? 'q' : '_');
        printf("\n");
    }
    return 0;
}

int main(void) {
    int b[20];
    srandom(LAST_FOUR);
    for (int n = 4; n <= 12; n++) {
        int min = RAND_MAX, max = 0;
        float total = 0;
        for (int test = 0; test < NUM_TESTS; test++) {
            int perms = 0;
            fill(b, n);
            while (!checkboard(b, n)) {
                randperm(b, n);
                perms++;
            }
            if (test == 0) displayboard(b, n);
            if (perms < min) min = perms;
            if (perms > max) max = perms;
            total += perms;
        }
        printf("Size: %d\tMin: %d\tMax: %d\tMean: %.1f\tn^n: %.3E\n",
               n, min, max, total / NUM_TESTS, pow(n, n));
    }
    return 0;
}
