// Mina Okada G00007126
#include <stdio.h>
#include <stdlib.h>

#define LAST 12

int displayboard(int cols[], int size);
void randperm(int cols[], int size);
int checkboard(int cols[], int size);

int main(int argc, char **argv) {
    static long sums[21];
    static long maxes[21];
    static long mins[21];
    int cols[20];

    if (argc >= 2) {
        fprintf(stderr, "%s takes no arguments\n", argv[0]);
        exit(1);
    }
    srandom(7126);

    for (int size = 4; size <= LAST; size++) {
        int trial = 0;
        while (trial < 10) {
            long tries = 0;
            for (int x = 0; x < size; x++) {
                cols[x] = x;
            }
            while (checkboard(cols, size) == 0) {
                randperm(cols, size);
                tries++;
            }
            if (trial == 0) {
                mins[size] = tries;
                printf("\nSolution for %d\n", size);
                displayboard(cols, size);
            }
            sums[size] += tries;
            if (maxes[size] < tries) {
                maxes[size] = tries;
            }
            if (mins[size] > tries) {
                mins[size] = tries;
            }
            trial++;
        }
    }

    printf("\nResults\n");
    printf("size    least     most   average   size^size       size!\n");
    for (int size = 4; size <= LAST; size++) {
        double fact = 1.0;
        double power = 1.0;
        int x = 1;
        while (x <= size) {
            fact *= x;
            power *= size;
            x++;
        }
        printf("%4d %8ld %8ld %9.1f %11.3e %11.3e\n", size, mins[size], maxes[size], sums[size] / 10.0, power, fact);
    }
    exit(0);
}

// gap is how many rows apart the two queens are
int checkboard(int cols[], int size) {
    for (int top = 0; top < size; top++) {
        int gap = 1;
        int low = top + 1;
        while (low < size) {
            if (gap == cols[top] - cols[low] || gap == cols[low] - cols[top]) {
                return 0;
            }
            gap++;
            low++;
        }
    }
    return 1;
}

int displayboard(int cols[], int size) {
    for (int row = 0; row < size; row++) {
        printf("(%2d) ", cols[row]);
        for (int col = 0; col < size; col++) {
            printf("%c ", cols[row] != col ? '+' : 'Q');
        }
        putchar('\n');
    }
    return 1;
}

void randperm(int cols[], int size) {
    int x = size;
    while (--x > 0) {
        int y = (int)(random() % (long)(x + 1));
        int old = cols[x];
        cols[x] = cols[y];
        cols[y] = old;
    }
}
