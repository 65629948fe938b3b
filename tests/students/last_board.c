/* expect: reproduced down size size last-solution wrong-factorial */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/**
 * Fisher-Yates shuffle.
 * @param b the board
 * @param n its length
 */
void randperm(int b[], int n) {
    int *end = b + n - 1;
    for (; end != b; --end) {
        int *other = b + random() % (end - b + 1);
        int saved = *end;
        *end = *other;
        *other = saved;
    }
}

/** @return 1 when no queen attacks another */
int checkboard(int b[], int n) {
    for (int row = 1; row < n; ++row) {
        for (int above = 0; above < row; ++above) {
            if (abs(b[row] - b[above]) == row - above) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int row = 0; row < n; ++row) {
        printf("Row %2d:\t", row);
        for (int col = 0; col < n; ++col) {
            printf("%s\t", col == b[row] ? "Q" : "o");
        }
        printf("\n\n");
    }
    return 0;
}

double factorial(int n) {
    double product = 1.0;
    for (int i = 1; i < n; ++i) {
        product *= i;
    }
    return product;
}

int main(void) {
    srandom(SEED);
    for (int n = 4; n <= LARGEST; ++n) {
        int *b = malloc(n * sizeof *b);
        unsigned long fewest = -1, most = 0, total = 0;
        clock_t start = clock();
        for (int i = 0; i < n; ++i) {
            b[i] = i;
        }
        printf("Board size: %d\nBoards per trial:", n);
        for (int trial = 0; trial < 10; ++trial) {
            unsigned long boards = 0;
            do {
                randperm(b, n);
                ++boards;
            } while (!checkboard(b, n));
            printf(" %lu", boards);
            fewest = boards < fewest ? boards : fewest;
            most = boards > most ? boards : most;
            total += boards;
        }
        printf("\n");
        displayboard(b, n);
        printf("%-12s%-12s%-14s%-14s%-14s%s\n", "Min boards", "Max boards", "Mean boards", "n**n", "n!", "CPU time (s)");
        printf("%-12lu%-12lu%-14.1f%-14.3E%-14.3E%.4f\n\n", fewest, most, total / 10.0, pow(n, n), factorial(n),
               (double)(clock() - start) / CLOCKS_PER_SEC);
        free(b);
    }
    return EXIT_SUCCESS;
}
