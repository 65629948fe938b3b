// Jamal Whitcombe
// G00007781
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) {
        int r = random() % n;
        int tmp = b[r];
        b[r] = b[i];
        b[i] = tmp;
    }
}

int checkboard(int b[], int n) {
    // check the queen next to it
    for (int i = 0; i < n - 1; i++) {
        if (b[i] == b[i+1] + 1 || b[i] == b[i+1] - 1) {
            return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (j == b[i]) {
                printf("Q ");
            } else {
                printf("_ ");
            }
        }
        printf("\n");
    }
    return 0;
}

int main() {
    srandom(7781);
    int n = 4;
    while (n <= 10) {
        int arr[20] = {0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19};
        int max = 0;
        int min = 99999;
        int total = 0;
        for (int i = 0; i < 10; i++) {
            int count = 1;
            randperm(arr, n);
            while (!checkboard(arr, n)) {
                count++;
                randperm(arr, n);
            }
            total += count;
            if (count > max) {
                max = count;
            }
            if (count < min) {
                min = count;
            }
            if (i == 0) {
                displayboard(arr, n);
            }
        }
        double f = 1;
        for (int i = n; i > 1; i--) {
            f *= i;
        }
        printf("n: %d, min: %d, max: %d, mean: %.1f, n^n: %.0f, n!: %.0f\n", n, min, max, total / 10.0, pow(n, n), f);
        n++;
    }
    return 0;
}
