/*
 * Gabriela Montufar
 * G00009078
 */
#include <stdio.h>
#include <stdlib.h>

#define MAX_N 10
#define NUM_RUNS 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void print_stats(int n, int min, int max, int total);

int main() {
    int b[MAX_N];
    int first[MAX_N];

    srandom(9078);

    for (int n = 4; n <= MAX_N; n++) {
        int min = -1;
        int max = -1;
        int total = 0;

        for (int run = 0; run < NUM_RUNS; run++) {
            int count = 0;

            for (int i = 0; i < n; i++) {
                b[i] = i;
            }
            do {
                randperm(b, n);
                count++;
            } while (!checkboard(b, n));

            // save the first solution for later
            if (run == 0) {
                for (int i = 0; i < n; i++) {
                    first[i] = b[i];
                }
            }
            if (min == -1 || count < min) {
                min = count;
            }
            if (max == -1 || count > max) {
                max = count;
            }
            total += count;
        }
        print_stats(n, min, max, total);
        displayboard(first, n);
    }
    return 0;
}

void print_stats(int n, int min, int max, int total) {
    int n_to_n = 1;
    int n_fact = 1;

    for (int i = 1; i <= n; i++) {
        n_to_n *= n;
        n_fact *= i;
    }
    printf("\nResults for n = %d\n", n);
    printf("  min  = %d\n", min);
    printf("  max  = %d\n", max);
    printf("  mean = %.1f\n", (double) total / NUM_RUNS);
    printf("  n^n  = %d\n", n_to_n);
    printf("  n!   = %d\n", n_fact);
}

// Fisher-Yates
void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int tmp = b[i];
        b[i] = b[j];
        b[j] = tmp;
    }
}

// rows and columns are already different so only look at diagonals
int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (abs(b[i] - b[j]) == j - i) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            printf("%s", b[r] == c ? " Q" : " -");
        }
        printf("\n");
    }
    return 0;
}
