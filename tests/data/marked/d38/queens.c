// Ben Carter G01305470
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
    int i = n;
    while (--i) {
        int j = random() % (i + 1);
        int t = b[i]; b[i] = b[j]; b[j] = t;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[i] - b[j]) == j - i) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (b[i] == j) printf("Q");
            else printf(".");
        }
    }
    printf("\n");
    return 0;
}

int main() {
    int seed = 5470;
    // TODO n^n and n!
    for (int n = 4; n <= 12; n++) {
        int b[n], min = 1e9, max = 0, sum = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        printf("size %d\n", n);
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        printf("min %d max %d mean %.1f\n", min, max, sum / 10.0);
    }
    return 0;
}
