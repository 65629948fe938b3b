// Connor O'Brien G01302197
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int N;
int Q[15];

void randperm() {
    for (int i = 0; i < N; i++) Q[i] = i;
    for (int i = N - 1; i > 0; i--) {
        int r = random() % (i + 1);
        int s = Q[r]; Q[r] = Q[i]; Q[i] = s;
    }
}

int checkboard() {
    for (int i = 0; i < N; i++)
        for (int j = i + 1; j < N; j++)
            if (abs(Q[i] - Q[j]) == j - i) return 0;
    return 1;
}

void displayboard() {
    for (int i = 0; i < N - 1; i++) {
        for (int j = 0; j < N; j++) printf("%c ", Q[i] == j ? 'Q' : '.');
        printf("\n");
    }
}

int main() {
    srandom(2197);
    for (N = 4; N <= 12; N++) {
        int lo = 77777777, hi = 0, all = 0, f = 1;
        printf("\nN is %d\n", N);
        for (int rep = 0; rep < 10; rep++) {
            int goes = 0;
        again:
            randperm();
            goes++;
            if (!checkboard()) goto again;
            if (rep == 0) displayboard();
            if (goes < lo) lo = goes;
            if (goes > hi) hi = goes;
            all += goes;
        }
        for (int i = 1; i <= N; i++) f *= i;
        printf("min is %d, max is %d, mean is %.1f\nN^N is %.0f, N! is %d\n", lo, hi, all / 10.0, pow(N, N), f);
    }
}
