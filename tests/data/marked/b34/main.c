#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int getMin(int a[], int len) {
    int m = a[0];
    for (int i = 1; i < len; i++)
        if (a[i] < m) m = a[i];
    return m;
}

int getMax(int a[], int len) {
    int m = a[0];
    for (int i = 1; i < len; i++)
        if (a[i] > a[i - 1]) m = a[i];
    return m;
}

double getMean(int a[], int len) {
    double s = 0;
    for (int i = 0; i < len; i++) s += a[i];
    return s / len;
}

double getFactorial(int n) {
    double f = 1;
    for (int i = 2; i <= n; i++) f += i;
    return f;
}

void randperm(int b[], int n) {
    for (int i = 0; i < n - 1; i++) {
        int offset = random() % (n - i);
        int t = b[i + offset];
        b[i + offset] = b[i];
        b[i] = t;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (b[j] == b[i] + (j - i) || b[j] == b[i] - (j - i)) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    printf("Solution (N=%d)\n", n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%2s", b[i] == j ? "X" : "-");
        printf("\n");
    }
    return 0;
}

int main() {
    static int data[13][10];
    int b[20];
    srandom(5012);
    for (int n = 4; n <= 12; n++) {
        for (int i = 0; i < n; i++) b[i] = i;
        for (int t = 0; t < 10; t++) {
            do {
                randperm(b, n);
                data[n][t]++;
            } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
        }
    }
    printf("\n%3s %8s %8s %10s %16s %12s\n", "N", "MIN", "MAX", "AVG", "N^N", "N!");
    for (int n = 4; n <= 12; n++)
        printf("%3d %8d %8d %10.2f %16.0f %12.0f\n", n, getMin(data[n], 10), getMax(data[n], 10),
               getMean(data[n], 10), pow(n, n), getFactorial(n));
    return 0;
}
