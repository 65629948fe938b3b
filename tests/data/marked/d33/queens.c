// Arjun Nair G01308649
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = 0; i < n; i++) {
        int s = i + random() % (n - i);
        int w = b[s]; b[s] = b[i]; b[i] = w;
    }
}

// returns the number of attacking pairs, so 0 is a solution
int checkboard(int b[], int n) {
    int pairs = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            pairs += abs(b[i] - b[j]) == j - i;
    return pairs;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%c ", ".Q"[b[i] == j]);
        printf("\n");
    }
    return 0;
}

int cmp(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    int b[12], res[10];
    srandom(8649);
    for (int n = 4; n <= 12; n++) {
        int s = 0;
        printf("# n = %d\n", n);
        for (int t = 0; t < 10; t++) {
            res[t] = 0;
            do { randperm(b, n); res[t]++; } while (checkboard(b, n) > 0);
            if (t == 0) displayboard(b, n);
            s += res[t];
        }
        qsort(res, 10, sizeof(int), cmp);
        long f = 1;
        for (int i = 2; i <= n; i++) f *= i;
        printf("%8s %8s %10s %15s %11s\n", "min", "max", "mean", "n^n", "n!");
        printf("%8d %8d %10.1f %15.0f %11ld\n\n", res[9], res[0], s / 10.0, pow(n, n), f);
    }
    return 0;
}
