/* Natalia Wojcik G01307902 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    /* give every column a random key and sort by the keys */
    long key[12];
    for (int i = 0; i < n; i++) {
        long k = random();
        int p = i;
        while (p > 0 && key[p - 1] > k) {
            key[p] = key[p - 1];
            b[p] = b[p - 1];
            p--;
        }
        key[p] = k;
        b[p] = i;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++) {
            int d = b[i] > b[j] ? b[i] - b[j] : b[j] - b[i];
            if (d == 0 || d == j - i) return 0;
        }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%3c", b[i] == j ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[12], max = 0;
    srandom(7902);
    for (int n = 4; n <= 12; n++) {
        int min = 1000, sum = 0;
        double silnia = 1;
        max = 0;
        printf("Size %d\n", n);
        for (int p = 0; p < 10; p++) {
            int ile = 0;
            do { randperm(b, n); ile++; } while (!checkboard(b, n));
            if (p == 0) displayboard(b, n);
            if (ile < min) min = ile;
            if (ile > max) max = ile;
            sum += ile;
        }
        for (int i = 2; i <= n; i++) silnia *= i;
        printf("min = %d | max = %d | mean = %.1f | n^n = %.0f | n! = %.0f\n\n", min, max, sum / 10.0, pow(n, n), silnia);
    }
    return 0;
}
