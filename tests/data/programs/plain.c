/* Model-written. The tests make many programs of it, by replacing parts of its text. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int t = b[i]; b[i] = b[j]; b[j] = t;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (abs(b[i] - b[j]) == i - j) return 0;
    return 1;
}

void displayboard(int b[], int n) {
    printf("Size %d\n", n);
    for (int i = 0; i < n * n; i++) printf("%c%c", b[i / n] == i % n ? 'Q' : '.', i % n < n - 1 ? ' ' : '\n');
}

int main(int argc, char **argv) {
    int b[24];
    long min[25], max[25];
    double mean[25];
    int n;
    srandom(1234);
    for (n = 4; n <= 10; n++) {
        long low = 1L << 40, high = 0, total = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        for (int trial = 0; trial < 10; trial++) {
            long count = 0;
            do { randperm(b, n); count++; } while (!checkboard(b, n));
            if (trial == 0) displayboard(b, n);
            if (count < low) low = count;
            if (count > high) high = count;
            total += count;
        }
        min[n] = low, max[n] = high, mean[n] = total / 10.0;
    }
    printf("size min max mean n^n n!\n");
    for (int k = 4; k < n; k++) printf("%d %ld %ld %.1f %e %e\n", k, min[k], max[k], mean[k], pow(k, k), tgamma(k + 1));
}
