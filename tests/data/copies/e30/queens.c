/* Tobias Nakamura G00006374 */
#include <math.h>
#include <stdlib.h>
#include <stdio.h>

/* a fresh board with the queens down the diagonal */
int *makeArray(int size) {
    int k = 0;
    int *arr;
    arr = malloc(size);
    while (k < size) {
        arr[k] = k;
        k++;
    }
    return arr;
}

int displayboard(int arr[], int size) {
    int y, x;
    char picture[size][size];
    for (y = 0; y < size; y++) {
        for (x = 0; x < size; x++) {
            picture[y][x] = '-';
        }
    }
    for (y = 0; y < size; y++) {
        picture[y][arr[y]] = '*';
    }
    y = 0;
    while (y < size) {
        printf("  %.*s\n", size, picture[y]);
        y++;
    }
    return 0;
}

int checkboard(int arr[], int size) {
    int top, bottom;
    for (top = 0; top < size; top++) {
        bottom = size - 1;
        while (top < bottom) {
            if (bottom - top == abs(arr[bottom] - arr[top])) {
                return 0;
            }
            bottom -= 1;
        }
    }
    return 1;
}

void randperm(int arr[], int size) {
    int remaining = size, choice, temp;
    while (remaining >= 2) {
        temp = arr[remaining - 1];
        choice = random() % remaining;
        arr[remaining - 1] = arr[choice];
        arr[choice] = temp;
        remaining -= 1;
    }
}

int main(void) {
    long nfact = 6;
    int size, trial, tries, total, worst, best;
    int *arr;

    srandom(6374);
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size = 4; size <= 12; size++) {
        printf("%d-queens problem\n", size);
        nfact = nfact * size;
        total = 0;
        worst = 0;
        best = 0;
        trial = 0;
        while (trial < 10) {
            tries = 0;
            arr = makeArray(size);
            do {
                randperm(arr, size);
                tries += 1;
            } while (checkboard(arr, size) == 0);
            if (!trial) {
                best = worst = tries;
                displayboard(arr, size);
            }
            free(arr);
            total = total + tries;
            worst = fmax(worst, tries);
            best = fmin(best, tries);
            trial += 1;
        }
        printf("best=%d worst=%d average=%.1f power=%.0f factorial=%ld\n", best, worst, total / 10.0, pow(size, size), nfact);
    }
    return 0;
}
