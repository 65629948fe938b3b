// Charlize Vandenbroek
// G00001841
#include <stdio.h>
#include <stdlib.h>

long solveOnce(int size, int print);
int checkboard(int b[], int n);
void randperm(int b[], int n);
int displayboard(int b[], int n);

int main(void) {
    srandom(1841);
    int size = 4;
    while (size <= 10) {
        double power = 1;
        double factorial = 1;
        for (int i = 1; i <= size; i++) {
            power = power * size;
            factorial = factorial * i;
        }

        long total = 0;
        long max = 0;
        long min = 0;
        int i = 0;
        while (i <= 10) {
            long result = solveOnce(size, i == 0);
            total = total + result;
            if (max < result) {
                max = result;
            }
            if (min > result || min == 0) {
                min = result;
            }
            i++;
        }
        printf("Minimum: %ld\nMaximum: %ld\nAverage: %.2f\n", min, max, total / 10.0);
        printf("Power (%d, %d): %.0f\nFactorial (%d): %.0f\n\n", size, size, power, size, factorial);
        size++;
    }
    return 0;
}

// finds one solution and says how long it took
long solveOnce(int size, int print) {
    long count = 0;
    int board[20];
    for (int i = 0; i < size; i++) {
        board[i] = i;
    }
    while (1) {
        count++;
        randperm(board, size);
        if (checkboard(board, size) != 0) {
            break;
        }
    }
    if (print != 0) {
        displayboard(board, size);
    }
    return count;
}

// goes from the bottom up
int checkboard(int b[], int n) {
    int i = n - 1;
    while (i > 0) {
        int j = i - 1;
        while (j >= 0) {
            if (b[j] - b[i] == i - j || b[i] - b[j] == i - j) {
                return 0;
            }
            j--;
        }
        i--;
    }
    return 1;
}

void randperm(int b[], int n) {
    for (int i = 1; i < n; i++) {
        int temp = b[i];
        int j = random() % (1 + i);
        b[i] = b[j];
        b[j] = temp;
    }
}

int displayboard(int b[], int n) {
    printf("   ");
    for (int j = 0; j < n; j++) {
        printf("%d  ", j % 10);
    }
    printf("\n");
    for (int i = 0; i < n; i++) {
        printf("%d ", i % 10);
        for (int j = 0; j < n; j++) {
            if (b[i] != j) {
                printf("[ ]");
            } else {
                printf("[x]");
            }
        }
        printf("\n");
    }
    return 0;
}
