// Devon Achterberg  G00001937
// CS 262 project 1
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

void swap(int *x, int *y) {
    int t = *x;
    *x = *y;
    *y = t;
}

void randperm(int b[], int n) {
    for (int i = 0; i < n - 1; i++) {
        int j = i + random() % (n - i);
        swap(&b[i], &b[j]);
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            // same diagonal either way
            if (b[i] - b[j] == i - j || b[j] - b[i] == i - j) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        printf("|");
        for (int j = 0; j < n; j++) {
            printf(b[i] == j ? "Q|" : "_|");
        }
        printf("\n");
    }
    return 1;
}

long power(int base, int e) {
    long result = 1;
    for (int i = 0; i < e; i++) {
        result *= base;
    }
    return result;
}

long fact(int n) {
    long result = 1;
    for (int i = 2; i <= n; i++) {
        result *= i;
    }
    return result;
}

int main(void) {
    srandom(1937);
    for (int n = 4; n <= 10; n++) {
        int b[n];
        int min = INT_MAX;
        int max = INT_MIN;
        long total = 0;
        printf("Board size %d\n", n);
        for (int t = 1; t <= 10; t++) {
            int tries = 0;
            int solved = 0;
            for (int i = 0; i < n; i++) {
                b[i] = i;
            }
            while (!solved) {
                randperm(b, n);
                solved = checkboard(b, n);
                tries++;
            }
            total += tries;
            if (tries < min) min = tries;
            if (tries > max) max = tries;
            if (t == 1) displayboard(b, n);
        }
        printf("min %d  max %d  mean %.2f  n^n %ld  n! %ld\n\n", min, max, (double)total / 10, power(n, n), fact(n));
    }
    return 0;
}
