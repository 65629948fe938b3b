#include <stdio.h>
#include <stdlib.h>

typedef unsigned long ulong_t;

void randperm(int b[], int n)
{
    int k = 0;
    while (k < n) {
        int m = random() % (k + 1);
        int h = b[m];
        b[m] = b[k];
        b[k] = h;
        k++;
    }
}

int checkboard(int b[], int n)
{
    int u, v;
    for (u = 0; u < n; u++)
        for (v = 0; v < n; v++) {
            if (u == v) continue;
            if (b[u] - u == b[v] - v || b[u] + u == b[v] + v) return 0;
        }
    return 1;
}

int displayboard(int b[], int n)
{
    int u, v;
    for (u = 0; u < n; u++) {
        printf("[ ");
        for (v = 0; v < n; v++) printf("%d ", b[u] == v ? 1 : 0);
        printf("]\n");
    }
    return 0;
}

ulong_t ipow(int n)
{
    ulong_t r = 1;
    for (int i = 0; i < n; i++) r *= n;
    return r;
}

ulong_t ifact(int n)
{
    unsigned short r = 1;
    for (int i = 2; i <= n; i++) r *= i;
    return r;
}

int main(void)
{
    int b[20], n, i, trial;
    srandom(7941);
    for (n = 4; n <= 12; n++) {
        ulong_t min = 4000000000UL, max = 0, sum = 0;
        for (i = 0; i < n; i++) b[i] = i;
        printf("<< size %d >>\n", n);
        for (trial = 1; trial < 10; trial++) {
            ulong_t c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (trial == 1) displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        printf("min -> %lu\nmax -> %lu\nmean -> %.2f\n", min, max, (double)sum / (trial - 1));
        printf("n^n -> %lu\nn! -> %lu\n\n", ipow(n), ifact(n));
    }
    return 0;
}
