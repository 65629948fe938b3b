#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <math.h>

bool attacks(int r1, int c1, int r2, int c2) {
    return c1 == c2 || abs(r1 - r2) == abs(c1 - c2);
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            if (attacks(i, b[i], j, b[j])) {
                return 0;
            }
        }
    }
    return 1;
}

void randperm(int b[], int n) {
    for (int i = 1; i < n; i++) {
        int j = random() % (i + 1);
        int temp = b[j];
        b[j] = b[i];
        b[i] = temp;
    }
}

void displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            printf(j == b[i] ? " Q" : " #");
        }
        printf("\n");
    }
}

int main(void) {
    srandom(3868);
    for (int n = 4; n <= 12; n++) {
        int queens[20];
        long numBoards = 0;
        long minBoards = 1000000000, maxBoards = 0, sumBoards = 0;
        for (int i = 0; i < n; i++) {
            queens[i] = i;
        }
        printf("Solving for %d queens...\n", n);
        for (int trial = 0; trial < 10; trial++) {
            bool solved = false;
            while (!solved) {
                randperm(queens, n);
                numBoards++;
                solved = checkboard(queens, n);
            }
            if (trial == 0) displayboard(queens, n);
            if (numBoards < minBoards) minBoards = numBoards;
            if (numBoards > maxBoards) maxBoards = numBoards;
            sumBoards += numBoards;
        }
        long factorial = 1;
        for (int i = n; i > 1; i--) factorial *= i;
        printf("Min: %ld  Max: %ld  Avg: %.2f\n", minBoards, maxBoards, sumBoards / 10.0);
        printf("n^n: %.0f  n!: %ld\n\n", pow(n, n), factorial);
    }
    return 0;
}
