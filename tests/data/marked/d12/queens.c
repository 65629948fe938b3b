/* Brianna Cole G01307148 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int boardsMade = 0;

void randperm(int b[], int n) {
    int i, spot, old;
    for (i = 0; i < n; i++) {
        spot = i + random() % (n - i);
        old = b[i];
        b[i] = b[spot];
        b[spot] = old;
    }
    boardsMade++;
}

int checkboard(int b[], int n) {
    int i, j, good = 1;
    for (i = 0; i < n; i++) {
        for (j = i + 1; j < n; j++) {
            if (b[j] == b[i] + (j - i) || b[j] == b[i] - (j - i)) {
                good = 0;
            }
        }
    }
    return good;
}

int displayboard(int b[], int n) {
    int i, j;
    printf("Here is a solution for a %d by %d board\n", n, n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            printf(b[i] == j ? " Q" : " x");
        }
        printf("\n");
    }
    return 0;
}

int getFactorial(int n) {
    int answer = 1;
    for (int i = 1; i < n; i++) answer = answer * i;
    return answer;
}

int main() {
    int myBoard[12];
    srandom(7148);
    for (int size = 4; size <= 12; size++) {
        int min = 100000000, max = -1;
        double total = 0;
        boardsMade = 0;
        for (int i = 0; i < size; i++) myBoard[i] = i;
        for (int run = 0; run < 10; run++) {
            do {
                randperm(myBoard, size);
            } while (checkboard(myBoard, size) == 0);
            if (run == 0) displayboard(myBoard, size);
            if (boardsMade < min) min = boardsMade;
            if (boardsMade > max) max = boardsMade;
            total = total + boardsMade;
        }
        printf("The minimum number of boards was %d\n", min);
        printf("The maximum number of boards was %d\n", max);
        printf("The mean number of boards was %.2f\n", total / 10);
        printf("n^n is %.0f and n! is %d\n\n", pow(size, size), getFactorial(size));
    }
    return 0;
}
