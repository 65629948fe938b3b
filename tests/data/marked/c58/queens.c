#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    size_t i;
    for (i = 1; i < n; i++) {
        size_t j = random() % (i + 1);
        int t = b[j];
        b[j] = b[i];
        b[i] = t;
    }
}

/* unix style: 0 is success, otherwise number of attacking pairs */
int checkboard(int b[], int n)
{
    int errors = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[i] - b[j]) == j - i)
                errors++;
    return errors;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            putc(b[i] == j ? '#' : '.', stdout);
        putc('\n', stdout);
    }
    return 0;
}

int main(void)
{
    int b[20];
    double f = 6;
    srandom(3079);
    for (int n = 4; n <= 12; n++) {
        long min = 0, max = 0, acc = 0;
        for (int i = 0; i < n; i++)
            b[i] = i;
        for (int k = 0; k < 10; k++) {
            long it = 0;
            do {
                randperm(b, n);
                it++;
            } while (checkboard(b, n) != 0);
            if (k == 0) {
                displayboard(b, n);
                min = it;
            }
            min = it < min ? it : min;
            max = it > max ? it : max;
            acc += it;
        }
        f *= n;
        printf("n %d min %ld max %ld avg %.1f n^n %.0f n! %.0f\n\n", n, min, max, acc / 10.0, pow(n, n), f);
    }
    return 0;
}
