// Parker Dellinger
// G00002759
// Project 1

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int totalBoards = 0; // goes up every time randperm is called

void randperm(int b[], int n) {
    totalBoards++;
    for (int i = 0; i < n; i++) {
        int spot = random() % n;
        int temp = b[i];
        b[i] = b[spot];
        b[spot] = temp;
    }
}

int checkboard(int b[], int n) {
    int result = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (i != j) {
                int x = abs(i - j);
                int y = abs(b[i] - b[j]);
                if (x == y || y == 0) {
                    result = 0;
                }
            }
        }
    }
    return result;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++) {
            printf("----");
        }
        printf("-\n");
        for (int j = 0; j < n; j++) {
            if (b[i] == j) {
                printf("| Q ");
            } else {
                printf("|   ");
            }
        }
        printf("|\n");
    }
    for (int k = 0; k < n; k++) {
        printf("----");
    }
    printf("-\n");
    return 0;
}

double calcFactorial(int n) {
    double answer = 1;
    while (n > 0) {
        answer = answer * n;
        n = n - 1;
    }
    return answer;
}

int main() {
    srandom(2759);
    for (int n = 4; n <= 10; n++) {
        int board[n];
        int min = 0;
        int max = 0;
        totalBoards = 0;
        for (int i = 0; i < n; i++) {
            board[i] = i;
        }
        for (int round = 1; round <= 10; round++) {
            int before = totalBoards;
            do {
                randperm(board, n);
            } while (checkboard(board, n) != 1);
            int took = totalBoards - before;
            if (round == 1) {
                printf("First solution for size %d:\n", n);
                displayboard(board, n);
                min = took;
            }
            if (took < min) {
                min = took;
            }
            if (took > max) {
                max = took;
            }
        }
        printf("Min number of boards: %d\n", min);
        printf("Max number of boards: %d\n", max);
        printf("Mean number of boards: %.1f\n", totalBoards / 10.0);
        printf("n^n: %.0f\n", pow(n, n));
        printf("n!: %.0f\n\n", calcFactorial(n));
    }
    return 0;
}
