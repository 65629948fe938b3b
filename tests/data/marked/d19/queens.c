// Samir Gupta G01309471
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = n - 1; i >= 0; i--) {
        int idx = random() % (i + 1);
        int c = b[idx]; b[idx] = b[i]; b[i] = c;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            int slope = (b[j] - b[i]) / (j - i);
            if (slope == 1 || slope == -1) return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%2s", b[i] == j ? "Q" : "+");
        printf("\n");
    }
    fflush(stdout);
    return 0;
}

long fact(long x) { if (x == 1) return 1; else return x * fact(x - 1); }

int main() {
    srandom(9471);
    for (int N = 4; N <= 12; N++) {
        int arr[N];
        long minimum = 999999999, maximum = 0, total = 0;
        for (int i = 0; i < N; i++) arr[i] = i;
        printf("N-Queens, N=%d\n", N);
        for (int test = 0; test < 10; test++) {
            long iter = 0;
            do { iter++; randperm(arr, N); } while (!checkboard(arr, N));
            if (!test) displayboard(arr, N);
            minimum = iter < minimum ? iter : minimum;
            maximum = iter > maximum ? iter : maximum;
            total += iter;
        }
        printf("Min %ld Max %ld Mean %.2lf N^N %.0lf N! %ld\n", minimum, maximum, (double)total / 10, pow(N, N), fact(N));
    }
    return 0;
}
