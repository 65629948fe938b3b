#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void shuffleBoard(int board[], int size) {
    for (int i = size - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int temp = board[i];
        board[i] = board[j];
        board[j] = temp;
    }
}

int isSolution(int board[], int size) {
    for (int i = 0; i < size; i++) {
        for (int j = i + 1; j < size; j++) {
            if (abs(board[i] - board[j]) == j - i) {
                return 0;
            }
        }
    }
    return 1;
}

void printBoard(int board[], int size) {
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) {
            printf(board[i] == j ? "Q " : "* ");
        }
        printf("\n");
    }
}

int main() {
    srandom(8248);
    for (int size = 4; size <= 12; size++) {
        int board[size];
        int min = 0, max = 0, sum = 0, previous = 0;
        long factorial = 1;
        for (int i = 0; i < size; i++) {
            board[i] = i;
            factorial *= i + 1;
        }
        printf("----- Board Size: %d -----\n", size);
        for (int trial = 0; trial < 10; trial++) {
            int count = 0;
            do {
                shuffleBoard(board, size);
                count++;
            } while (!isSolution(board, size));
            if (trial == 0) {
                printBoard(board, size);
                min = count;
            }
            if (count < min) {
                min = count;
            }
            if (count > previous) {
                max = count;
            }
            previous = count;
            sum += count;
        }
        printf("Min Permutations: %d\nMax Permutations: %d\nMean Permutations: %.2f\n", min, max, sum / 10.0);
        printf("Size^Size: %d\nSize!: %ld\n", (int) pow(size, size), factorial);
    }
    return 0;
}
