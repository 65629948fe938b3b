#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) {
        b[i] = i;
    }
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int temp = b[i];
        b[i] = b[j];
        b[j] = b[i];
    }
}

// only need diagonals since it's a permutation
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
    printf("\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            printf("%s", (b[i] == j) ? "Q|" : "_|");
        }
        printf("\n");
    }
    return 0;
}

int main() {
    srandom(1207);
    int n = 4;
    do {
        int b[20];
        int data[10] = {0};
        printf("For %d queens:", n);
        for (int k = 0; k < 10; k++) {
            do {
                randperm(b, n);
                data[k]++;
            } while (!checkboard(b, n));
            if (k == 0) {
                displayboard(b, n);
            }
        }
        int a = 0, z = 0, s = 0, f = 1;
        for (int k = 0; k < 10; k++) {
            if (data[k] < data[a]) a = k;
            if (data[k] > data[z]) z = k;
            s += data[k];
        }
        for (int k = 1; k <= n; k++) f *= k;
        printf("Minimum = %d\nMaximum = %d\nAverage = %.1f\n", data[a], data[z], s / 10.0);
        printf("Power = %.0f\nFactorial = %d\n\n", pow(n, n), f);
        n++;
    } while (n <= 12);
    return 0;
}
