#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGEST 20
#define TRIALS 10

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int column = b[i];
        b[i] = b[j];
        b[j] = column;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[i] - b[j]) == j - i)
                return 0;
    return 1;
}

void displayboard(int b[], int n)
{
    const char *rule = "------------------------------------------------------------";
    puts(rule);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf(" %c ", b[i] == j ? '*' : '-');
        putchar('\n');
    }
    puts(rule);
    for (int i = 0; i < n; i++)
        printf("%2d ", b[i]);
    printf(" : placement for %d\n", n);
}

int main(void)
{
    int b[LARGEST];
    long min[LARGEST + 1] = {0}, max[LARGEST + 1] = {0}, total[LARGEST + 1] = {0};

    puts("Assignment 1, section 204");
    srandom(2718);
    for (int n = 4; n <= LARGEST; n++) {
        for (int i = 0; i < n; i++)
            b[i] = i;
        for (int trial = 0; trial < TRIALS; trial++) {
            long count = 0;
            do {
                randperm(b, n);
                count++;
            } while (!checkboard(b, n));
            if (trial == 0)
                displayboard(b, n);
            if (trial == 0 || count < min[n])
                min[n] = count;
            if (count > max[n])
                max[n] = count;
            total[n] += count;
        }
    }
    printf("\n%8s%12s%12s%12s%12s%12s\n", "size", "min", "max", "mean", "size**size", "size!");
    for (int n = 4; n <= LARGEST; n++)
        printf("%8d%12ld%12ld%12.1e%12.1e%12.1e\n", n, min[n], max[n], (double)total[n] / TRIALS, pow(n, n), tgamma(n + 1));
    return 0;
}
