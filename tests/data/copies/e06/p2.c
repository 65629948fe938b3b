/* Project 2 - Tessa Quill - G00003492 */
#include <stdio.h>
#include <stdlib.h>

#define LINE 100

char table[9][LINE];
int spots[20];
int calls = 0;

int displayboard(int spots[], int size) {
    int r, c;
    for (r = 0; r < size; r++) {
        for (c = 0; c < size; c++) {
            if (spots[r] != c) {
                printf(":.");
            } else {
                printf(":Q");
            }
        }
        printf(":\n");
    }
    return 0;
}

/* is value somewhere in the list? */
int contains(int list[], int size, int value) {
    int x = 0;
    while (x < size) {
        if (value == list[x]) {
            return 1;
        }
        x++;
    }
    return 0;
}

int checkboard(int spots[], int size) {
    int r, prev;
    int diag[20] = {0};
    calls++;
    for (r = 0; r < size; r++) {
        if (contains(diag, size, spots[r] + r)) {
            return 0;
        }
        for (prev = 0; prev < r; prev++) {
            if (r - spots[r] == prev - spots[prev]) {
                return 0;
            }
        }
        diag[r] = spots[r] + r;
    }
    return 1;
}

void randperm(int spots[], int size) {
    int r = 0, other, tmp;
    while (r < size) {
        other = r + random() % (size - r);
        tmp = spots[other];
        spots[other] = spots[r];
        spots[r] = tmp;
        r++;
    }
}

void runSize(int size) {
    double fact = 1, power = 1;
    unsigned total = 0;
    unsigned big = 0;
    unsigned small = ~0u;
    unsigned tries;
    int x;

    for (x = 0; x < size; x++) {
        fact = fact * (x + 1);
        power = power * size;
        spots[x] = x;
    }
    for (x = 0; x < 10; x++) {
        tries = 0;
        do {
            randperm(spots, size);
            tries = tries + 1;
        } while (checkboard(spots, size) == 0);
        /* printf("tries=%u calls=%d\n", tries, calls); */
        total = total + tries;
        if (big < tries) {
            big = tries;
        }
        if (small > tries) {
            small = tries;
        }
        if (x == 0) {
            printf("A board that works for %d\n", size);
            displayboard(spots, size);
        }
    }
    snprintf(table[size - 4], LINE, "%-4d%-10u%-10u%-12.1f%-12.2e%.2e", size, small, big, total / 10., power, fact);
}

int main(void) {
    int size, line = 0;
    srandom(3492);
    for (size = 4; size <= 12; size++) {
        runSize(size);
    }
    puts("\nN   Lowest    Highest   Mean        N^N         N!");
    while (line < 9) {
        puts(table[line]);
        line++;
    }
    return 0;
}
