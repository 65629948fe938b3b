// Taylor Simmons G01309818
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int board[10];
int *scores;

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int tmp = b[j]; b[j] = b[i]; b[i] = tmp;
    }
}

int checkboard(int b[], int n) {
    for (int q1 = 0; q1 < n; q1++)
        for (int q2 = q1 + 1; q2 < n; q2++)
            if (q2 - q1 == abs(b[q2] - b[q1])) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) printf(c == b[r] ? "Q " : "= ");
        printf("\n");
    }
    return 0;
}

int main() {
    srandom(9818);
    scores = malloc(10 * sizeof(int));
    for (int n = 4; n <= 12; n++) {
        printf("~~ %d queens ~~\n", n);
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(board, n); c++; } while (!checkboard(board, n));
            scores[t] = c;
            if (t == 0) displayboard(board, n);
        }
        int min = scores[0], max = scores[0], f = 1;
        double avg = 0;
        for (int t = 0; t < 10; t++) {
            if (scores[t] < min) min = scores[t];
            if (scores[t] > max) max = scores[t];
            avg += scores[t];
        }
        for (int i = 1; i <= n; i++) f *= i;
        printf("min %d\nmax %d\navg %.1f\nn^n %.0f\nn! %d\n", min, max, avg / 10, pow(n, n), f);
        fflush(stdout);
    }
    free(scores);
    return 0;
}
