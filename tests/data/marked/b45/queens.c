#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void printStats(int n, long max, long min, double mean)
{
    long f = 1;
    int i;
    for (i = 1; i <= n; i++)
        f *= i;
    printf("n: %d, min: %ld, max: %ld, mean: %.1f, n^n: %.0f, n!: %d\n\n",
           n, min, max, mean, pow(n, n), f);
}

int displayboard(int b[], int n)
{
    char line[64];
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            line[2 * j] = '.';
            line[2 * j + 1] = ' ';
        }
        line[2 * b[i]] = 'Q';
        line[2 * n - 1] = '\0';
        puts(line);
    }
    return 0;
}

int checkboard(int b[], int n)
{
    int i, j;
    for (j = 1; j < n; j++)
        for (i = 0; i < j; i++)
            if (j - i == abs(b[j] - b[i]))
                return 0;
    return 1;
}

void randperm(int b[], int n)
{
    int i;
    for (i = 0; i != n; i++) {
        int j = i + (int)(random() % (n - i));
        int swp = b[j];
        b[j] = b[i];
        b[i] = swp;
    }
}

int main(void)
{
    int b[20], n, i;
    srandom(7281);
    for (n = 4; n <= 12; n++) {
        long min = 2000000000L, max = 0, sum = 0;
        for (i = 0; i < n; i++)
            b[i] = i;
        for (i = 0; i < 10; i++) {
            long loops = 0;
            do {
                randperm(b, n);
                loops++;
            } while (!checkboard(b, n));
            if (i == 0)
                displayboard(b, n);
            if (loops < min) min = loops;
            if (loops > max) max = loops;
            sum += loops;
        }
        printStats(n, min, max, sum / 10.0);
    }
    return 0;
}
