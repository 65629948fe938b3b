// Carlos Mendoza
// G01309345
#include <stdio.h>
#include <stdlib.h>

int counts[10];
int board[12];

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void sortCounts();
void report(int n);

int main() {
    srandom(9345);
    for (int n = 4; n <= 12; n++) {
        for (int i = 0; i < n; i++) board[i] = i;
        for (int i = 0; i < 10; i++) {
            counts[i] = 0;
            do {
                randperm(board, n);
                counts[i]++;
            } while (checkboard(board, n) != 1);
            if (i == 0) displayboard(board, n);
        }
        report(n);
    }
    return 0;
}

// bubble sort so the min is first and the max is last
void sortCounts() {
    for (int i = 0; i < 9; i++) {
        if (counts[i] > counts[i + 1]) {
            int temp = counts[i];
            counts[i] = counts[i + 1];
            counts[i + 1] = temp;
        }
    }
}

void report(int n) {
    float mean = 0;
    unsigned long power = 1, fact = 1;
    sortCounts();
    for (int i = 0; i < 10; i++) mean += counts[i];
    mean /= 10;
    for (int i = n; i > 0; i--) { power *= n; fact *= i; }
    printf("Size: %d | Min: %d | Max: %d | Mean: %.1f | n^n: %lu | n!: %lu\n\n", n, counts[0], counts[9], mean, power, fact);
}

void randperm(int b[], int n) {
    while (n > 1) {
        int k = random() % n;
        n--;
        int temp = b[n]; b[n] = b[k]; b[k] = temp;
    }
}

int checkboard(int b[], int n) {
    int hits = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (i - j == abs(b[i] - b[j])) hits++;
    return hits == 0;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%d ", b[i] == j);
        printf("\n");
    }
    return 0;
}
