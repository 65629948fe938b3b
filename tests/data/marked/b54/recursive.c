#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define ROOM 100

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = 0; i < n - 1; i++) {
        int j = i + random() % (n - i);
        int x = b[i];
        b[i] = b[j];
        b[j] = x;
    }
}

int checkboard(int b[], int n) {
    if (n == 1) return 1;
    for (int i = 0; i < n - 1; i++)
        if (abs(b[i] - b[n - 1]) == n - 1 - i) return 0;
    return checkboard(b, n - 1);
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(j == b[i] ? "# " : ". ");
        printf("\n");
    }
    return 0;
}

int attempt(int n, int print) {
    int b[ROOM];
    randperm(b, n);
    if (checkboard(b, n)) {
        if (print) displayboard(b, n);
        return 1;
    }
    return 1 + attempt(n, print);
}

double fak(int n) { return n ? n * fak(n - 1) : 1; }

int main(void) {
    srandom(4066);
    for (int n = 4; n <= 12; n++) {
        int min = 0, max = 0, sum = 0;
        printf("n = %d\n", n);
        for (int i = 0; i < 10; i++) {
            int a = attempt(n, i == 0);
            if (i == 0 || a < min) min = a;
            if (a > max) max = a;
            sum += a;
        }
        printf("Attempts: min %d, max %d, mean %.1f. n^n = %g, n! = %g\n\n", min, max, sum / 10.0, pow(n, n), fak(n));
    }
    return 0;
}
