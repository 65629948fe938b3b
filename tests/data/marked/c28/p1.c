#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define GNUMBER 1322457

void randperm(int b[], int n)
{
    int pool[20], i;
    for (i = 0; i < n; i++) pool[i] = i + 1;
    for (i = 0; i < n; i++) {
        int k = random() % (n - i);
        b[i] = pool[k];
        pool[k] = pool[n - i - 1];
    }
}

int checkboard(int b[], int n)
{
    int i = 0, j;
    while (i < n) {
        j = i + 1;
        while (j < n) {
            if (abs(b[i] - b[j]) == j - i) return 0;
            j++;
        }
        i++;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++) printf("%d ", b[i]);
    printf("\n\n");
    for (i = 0; i < n; i++) {
        for (j = 1; j <= n; j++) printf("%c ", b[i] == j ? 'Q' : 'o');
        printf("\n");
    }
    return 0;
}

float factorial(int n)
{
    float f = 1;
    int i;
    for (i = 1; i < n; i++) f *= i;
    return f;
}

int main()
{
    int b[20], n, r;
    srandom(GNUMBER);
    for (n = 4; n <= 12; n++) {
        int mn = 99999999, mx = 0, s = 0;
        printf("______________________\nSize %d solution: ", n);
        for (r = 0; r < 10; r++) {
            int c = 0;
            while (randperm(b, n), !checkboard(b, n)) c++;
            if (r < 1) displayboard(b, n);
            if (mn > c) mn = c;
            if (mx < c) mx = c;
            s += c;
        }
        printf("Min = %d   Max = %d   Mean = %.1f   n^n = %.2e   n! = %.2e\n", mn, mx, s / 10.0, pow(n, n), factorial(n));
    }
    return 0;
}
