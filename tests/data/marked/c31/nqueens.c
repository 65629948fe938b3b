#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    int i = n;
    while (--i > 0) {
        int j = random() % (i + 1);
        int placeholder = b[i];
        b[i] = b[j];
        b[j] = placeholder;
    }
}

// two queens are on a diagonal when the slope is 1 or -1
int checkboard(int b[], int n) {
    for (int x1 = 0; x1 < n; x1++) {
        for (int x2 = x1 + 1; x2 < n; x2++) {
            int slope = (b[x2] - b[x1]) / (x2 - x1);
            if (slope == 1 || slope == -1) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            printf("%s", b[y] == x ? "(Q)" : "( )");
        }
        printf("\n");
    }
    return 1;
}

int main(void) {
    srandom(4786);
    int factorial = 6;
    for (int n = 4; n <= 12; n++) {
        int board[n];
        int minimum = 0, maximum = 0;
        double average = 0;
        factorial *= n;
        for (int i = 0; i < n; i++) board[i] = i;
        printf("Working on n = %d\n", n);
        for (int i = 0; i < 10; i++) {
            int shuffles = 0;
            do {
                randperm(board, n);
                shuffles += 1;
            } while (!checkboard(board, n));
            if (i == 0) {
                displayboard(board, n);
                minimum = shuffles;
            }
            minimum = fmin(minimum, shuffles);
            maximum = fmax(maximum, shuffles);
            average += shuffles / 10.0;
        }
        printf("minimum %d / maximum %d / average %.1f / n^n %.0f / n! %d\n\n", minimum, maximum, average, pow(n, n), factorial);
    }
    return 0;
}
