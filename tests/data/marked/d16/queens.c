/* Aiko Tanaka G01308852 */
#include <stdio.h>
#include <stdlib.h>

int randBetween(int low, int high) { return low + random() % (high - low + 1); }

void randperm(int b[], int n) {
    int i = 0;
    while (i < n - 1) {
        int other = randBetween(i, n - 1);
        int keep = b[other];
        b[other] = b[i];
        b[i] = keep;
        i++;
    }
}

int checkboard(int b[], int n) {
    int i = 0;
    while (i < n) {
        int j = i + 1;
        while (j < n) {
            int dx = j - i, dy = b[j] - b[i];
            if (dx * dx == dy * dy) return 0;
            j++;
        }
        i++;
    }
    return 1;
}

int displayboard(int b[], int n) {
    int i = 0;
    while (i < n) {
        int j = 0;
        while (j < n) { printf("%c ", j == b[i] ? 'Q' : 'o'); j++; }
        printf("\n");
        i++;
    }
    return 0;
}

int main(void) {
    int n = 4;
    srandom(8852);
    while (n <= 12) {
        int b[n], i, trial = 0, best = 1 << 30, worst = 0, total = 0;
        float nToN = 1, nFact = 1;
        for (i = 0; i < n; i++) b[i] = i;
        while (trial < 10) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (c < best) best = c;
            if (c > worst) worst = c;
            total += c;
            trial++;
        }
        printf("Size %d solution:\n", n);
        displayboard(b, n);
        for (i = 1; i <= n; i++) { nToN *= n; nFact *= i; }
        printf("min = %d\nmax = %d\nmean = %.1f\nn^n = %.4e\nn! = %.4e\n\n", best, worst, total / 10.0f, nToN, nFact);
        n++;
    }
    return 0;
}
