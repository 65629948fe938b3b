// Victor Osei G01302743
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int t = b[i]; b[i] = b[j]; b[j] = t;
    }
}

int checkboard(int b[], int n) {
    int plus[24] = {0}, minus[24] = {0};
    for (int i = 0; i < n; i++) {
        plus[i + b[i]]++;
        minus[i - b[i] + n - 1]++;
    }
    for (int d = 0; d < n; d++)
        if (plus[d] > 1 || minus[d] > 1) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(" %s", b[i] == j ? "Q" : ".");
        printf("\n");
    }
    return 0;
}

int main(void) {
    srandom(2743);
    for (int n = 4; n <= 12; n++) {
        int b[n], log[10];
        printf(">> n = %d\n", n);
        for (int t = 0; t < 10; t++) {
            log[t] = 0;
            do { randperm(b, n); log[t]++; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
        }
        int min = log[0], max = log[0], sum = 0;
        for (int t = 1; t < 10; t++) {
            if (log[t] < min) min = log[t];
            if (log[t] > max) max = log[t];
            sum += log[t];
        }
        double fact = 1;
        for (int i = n; i > 1; i--) fact *= i;
        printf("min=%d  max=%d  mean=%.2f  pow=%.0f  fact=%.0f\n", min, max, sum / 10.0, pow(n, n), fact);
    }
    return 0;
}
