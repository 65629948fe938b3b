/* Author: Yusuf Demirtas (G00001298) */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

/* how many boards every solve needed */
int history[21][10];

void randperm(int board[], int size) {
    int i, j, temp;

    /* start in order */
    for (i = 0; i < size; i++) board[i] = i;

    /* then shuffle */
    for (i = 0; i < size; i++) {
        j = random() % (i + 1);
        temp = board[i]; board[i] = board[j]; board[j] = temp;
    }
    return;
}

int checkboard(int board[], int size) {
    int i, j;

    /* compare the pairs */
    for (i = 0; i < size - 1; i++) {
        for (j = i + 1; j < size - 1; j++) {
            if (abs(board[i] - board[j]) == j - i) return 0;
        }
    }
    return 1;
}

int displayboard(int board[], int size) {
    int i, j;

    printf("Solution (n=%d)\n", size);
    for (i = 0; i < size; i++) {
        for (j = 0; j < size; j++) {
            switch (board[i] == j) {
                case 1: printf("Q "); break;
                default: printf("- ");
            }
        }
        printf("\n");
    }
    return 0;
}

/* final output */
void printResults() {
    int size, run;
    double product = 1*2*3;

    printf("\nn\tmin\tmax\tmean\tn^n\t\tn!\n");
    for (size = 4; size <= 10; size++) {
        int low = history[size][0],
            high = history[size][0],
            total = history[size][0];
        for (run = 1; run < 10; run++) {
            total += history[size][run];
            if (history[size][run] > high) high = history[size][run];
            if (history[size][run] < low) low = history[size][run];
        }
        product = product * size;
        printf("%d\t%d\t%d\t%.1f\t%e\t%e\n",
               size, low, high, (float) total / 10, pow(size, size), product);
    }
}

int main() {
    int board[20];
    int size, run;

    srandom(1298);
    for (size = 4; size <= 10; size++) {
        for (run = 0; run < 10; run++) {
            do {
                randperm(board, size);
                history[size][run]++;
            } while (!checkboard(board, size));
            if (run == 0) displayboard(board, size);
        }
    }
    printResults();
    return 0;
}
