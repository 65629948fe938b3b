/*
 * Name: Caleb Ostrowski
 * G#: G00002864
 * Lab: 207
 */
#include <stdio.h>
#include <stdlib.h>

#define MAX 10

void randperm(int b[], int n) {
    int i, j, temp;
    for (i = n - 1; i >= 1; i--) {
        j = random() % (i + 1);
        temp = b[j];
        b[j] = b[i];
        b[i] = temp;
    }
}

int checkboard(int b[], int n) {
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = i + 1; j < n; j++) {
            if (b[i] == b[j] || abs(b[i] - b[j]) == abs(i - j)) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            if (b[i] == j)
                printf(" Q");
            else
                printf(" _");
        }
        printf("\n");
    }
    printf("\n");
    return 0;
}

double power(int n) {
    double total = 1;
    int i;
    for (i = 0; i < n; i++)
        total *= n;
    return total;
}

double factorial(int n) {
    if (n == 0 || n == 1)
        return 1;
    return n * factorial(n - 1);
}

void runTrials(int n) {
    int b[MAX];
    int i, count;
    int min = 0, max = 0, total = 0;

    for (i = 0; i < n; i++)
        b[i] = i;

    for (i = 0; i < 10; i++) {
        randperm(b, n);
        count = 1;
        while (!checkboard(b, n)) {
            randperm(b, n);
            count++;
        }
        if (i == 0) {
            displayboard(b, n);
            min = count;
        }
        total += count;
        if (count > max)
            max = count;
        if (count < min)
            min = count;
    }
    printf("Queens: %d\nMin: %d\nMax: %d\nMean: %.1f\nn^n: %.0f\nn!: %.0f\n\n",
           n, min, max, total / 10.0, power(n), factorial(n));
}

int main() {
    int n;
    srandom(2864);
    for (n = 4; n <= MAX; n++)
        runTrials(n);
    return 0;
}
