/**
 * Queens
 * @author Harpreet Gillard
 * G00008209
 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

typedef int boolean;
#define true 1
#define false 0

typedef struct Solver {
    int* queens;
    int length;
    int attempts;
} Solver;

void randperm(int b[], int n) {
    for (int index = 0; index < n; index++) {
        int newIndex = (int) (random() % n);
        int value = b[newIndex];
        b[newIndex] = b[index];
        b[index] = value;
    }
}

boolean isDiagonal(int b[], int first, int second) {
    int deltaRow = abs(first - second);
    int deltaCol = abs(b[first] - b[second]);
    return deltaRow == deltaCol;
}

int checkboard(int b[], int n) {
    for (int first = 0; first < n; first++) {
        for (int second = 0; second < first; second++) {
            if (isDiagonal(b, first, second) == true) {
                return false;
            }
        }
    }
    return true;
}

int displayboard(int b[], int n) {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            char* cell = (b[row] == column) ? "Q" : "-";
            printf("%s ", cell);
        }
        printf("\n");
    }
    return true;
}

Solver* newSolver(int length) {
    Solver* this = malloc(sizeof(Solver));
    this->queens = malloc(sizeof(int) * length);
    this->length = length;
    this->attempts = 0;
    for (int index = 0; index < length; index++) {
        this->queens[index] = index;
    }
    return this;
}

void run(Solver* this) {
    while (checkboard(this->queens, this->length) == false) {
        randperm(this->queens, this->length);
        this->attempts++;
    }
}

int main(int argc, char* args[]) {
    srandom(8209);
    long factorial = 1;
    for (int size = 4; size <= 10; size++) {
        int minimum = 2000000000;
        int maximum = 0;
        double total = 0.0;
        for (int trial = 0; trial < 10; trial++) {
            Solver* solver = newSolver(size);
            run(solver);
            if (trial == 0) {
                displayboard(solver->queens, size);
            }
            minimum = solver->attempts < minimum ? solver->attempts : minimum;
            maximum = solver->attempts > maximum ? solver->attempts : maximum;
            total += solver->attempts;
        }
        factorial *= size;
        printf("Size: %d, Minimum: %d, Maximum: %d, Mean: %.1f, ", size, minimum, maximum, total / 10);
        printf("n^n: %.0f, n!: %ld\n\n", pow(size, size), factorial);
    }
    return 0;
}
