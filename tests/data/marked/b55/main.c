#include <stdio.h>
#include <stdlib.h>
#include "helpers.h"

#define TRIALS 3 // TODO change back before submitting

int main() {
    srandom(6509);
    for (int n = 4; n <= 12; n++) {
        int board[20];
        int min = 100000000, max = 0, total = 0;
        for (int i = 0; i < n; i++) board[i] = i;
        printf("Board size %d x %d\n", n, n);
        for (int t = 0; t < TRIALS; t++) {
            int count = 0;
            do {
                randperm(board, n);
                count++;
            } while (!checkboard(board, n));
            if (t == 0) displayboard(board, n);
            if (count < min) min = count;
            if (count > max) max = count;
            total += count;
        }
        printf("Min: %d | Max: %d | Mean: %.2f | n^n: %.2e | n!: %.2e\n\n",
               min, max, (double)total / TRIALS, nToTheN(n), nFactorial(n));
    }
    return 0;
}
