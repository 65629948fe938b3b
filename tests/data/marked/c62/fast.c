#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    for (int i = n; i-- > 1;) {
        int j = random() % (i + 1);
        int t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    /* speed-up: a corner queen covers the long diagonal, so give up at once */
    if (b[0] == 0 || b[0] == n - 1)
        return 0;
    for (int i = 1; i < n; i++)
        for (int j = i - 1; j >= 0; j--)
            if (abs(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf(j == b[i] ? "Q " : ". ");
        printf("\n");
    }
    return 0;
}

int main(void)
{
    srandom(5020);
    for (int n = 4; n <= 12; n++) {
        int *b = calloc(n, sizeof(int));
        long min = 0, max = 0;
        double mean = 0, fact = 1;
        for (int i = 0; i < n; i++) {
            b[i] = i;
            fact *= i + 1;
        }
        printf("N=%d\n", n);
        for (int t = 0; t < 10; t++) {
            long c = 0;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            if (t == 0) {
                displayboard(b, n);
                min = max = c;
                mean = c;
            }
            if (c < min) min = c;
            if (c > max) max = c;
            mean = (mean + c) / 2;
        }
        printf("[min %ld] [max %ld] [mean %.1f] [n^n %.6e] [n! %.6e]\n", min, max, mean, pow(n, n), fact);
        free(b);
    }
    return 0;
}
