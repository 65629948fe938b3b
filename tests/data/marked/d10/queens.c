/*
 * queens.c -- Sofia Petrova (G01302481)
 */
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int taken[12] = {0};
    int row = 0;
    while (row < n) {
        int col = random() % n;
        if (!taken[col]) {
            taken[col] = 1;
            b[row++] = col;
        }
    }
}

int checkboard(int b[], int n)
{
    /* walk down both diagonals from every queen */
    for (int row = 0; row < n; row++) {
        for (int r = row + 1, c = b[row] + 1; r < n && c < n; r++, c++)
            if (b[r] == c) return 0;
        for (int r = row + 1, c = b[row] - 1; r < n && c > 0; r++, c--)
            if (b[r] == c) return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int row = 0; row < n; row++) {
        printf("|");
        for (int col = 0; col < n; col++) printf("%c|", b[row] == col ? 'Q' : '_');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int queens[12];
    double table[13][5];
    srandom(2481);
    for (int n = 4; n <= 12; n++) {
        double *t = table[n];
        t[0] = 1e18; t[1] = 0; t[2] = 0; t[3] = 1; t[4] = 1;
        for (int trial = 0; trial < 10; trial++) {
            int attempts = 0;
            do { randperm(queens, n); attempts++; } while (!checkboard(queens, n));
            if (trial == 0) { printf("\n%d queens:\n", n); displayboard(queens, n); }
            if (attempts < t[0]) t[0] = attempts;
            if (attempts > t[1]) t[1] = attempts;
            t[2] += attempts / 10.0;
        }
        for (int i = 1; i <= n; i++) { t[3] *= n; t[4] *= i; }
    }
    printf("\n%4s %8s %8s %10s %15s %11s\n", "Size", "Min", "Max", "Mean", "n^n", "n!");
    for (int n = 4; n <= 12; n++)
        printf("%4d %8.0f %8.0f %10.1f %15.0f %11.0f\n", n, table[n][0], table[n][1], table[n][2], table[n][3], table[n][4]);
    return 0;
}
