#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
    for (int i = n - 1; i; i--) {
        long j = random() % (i + 1);
        int queen = b[j];
        b[j] = b[i];
        b[i] = queen;
    }
}

int safe(int b[], int row) {
    for (int above = 0; above < row; above++)
        if (abs(b[row] - b[above]) == row - above)
            return 0;
    return 1;
}

int checkboard(int b[], int n) {
    int row = 0;
    while (row < n && safe(b, row))
        row++;
    return row == n;
}

int displayboard(int b[], int n) {
    for (int row = 0; row < n; row++) {
        printf("\t");
        for (int col = 0; col < n; col++)
            printf(col == b[row] ? "Q " : "~ ");
        printf("\n");
    }
    return 0;
}

int main(void) {
    srandom(2384);
    for (int n = 4; n <= 12; n++) {
        int board[n];
        int min = 1000000000, max = 0, sum = 0;
        double fact = 1;
        for (int i = 0; i < n; i++) {
            board[i] = i;
            fact *= i + 1;
        }
        printf("With %d queens:\n", n);
        for (int attempt = 0; attempt < 10; attempt++) {
            int shuffles = 0;
            while (!checkboard(board, n)) {
                randperm(board, n);
                shuffles++;
            }
            if (attempt == 0)
                displayboard(board, n);
            sum += shuffles;
            if (shuffles > max) max = shuffles;
            if (shuffles < min) min = shuffles;
        }
        printf("Min shuffles: %d, Max shuffles: %d, Mean shuffles: %.1f\n", min, max, sum / 10.0);
        printf("n^n: %g, n!: %g\n\n", pow(n, n), fact);
    }
    return 0;
}
