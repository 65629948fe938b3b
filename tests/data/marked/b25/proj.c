#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void report(int n, long results[]);

int main(int argc, char *argv[])
{
    long results[10];
    int b[20];
    int n, t, i;

    srandom(6694);
    for (n = 4; n <= 12; n++) {
        for (t = 0; t < 10; t++) {
            for (i = 0; i < n; i++)
                b[i] = i;
            results[t] = 0;
            while (checkboard(b, n) == 0) {
                randperm(b, n);
                results[t]++;
            }
            if (t == 0)
                displayboard(b, n);
        }
        report(n, results);
    }
    return 0;
}

void report(int n, long results[])
{
    long sum;
    long min = results[0], max = results[0];
    double p = 1, f = 1;
    int i;

    for (i = 0; i < 10; i++) {
        sum += results[i];
        if (results[i] < min) min = results[i];
        if (results[i] > max) max = results[i];
    }
    for (i = 1; i <= n; i++) {
        p *= n;
        f *= i;
    }
    printf("size: %d  min: %ld  max: %ld  mean: %.1f  size^size: %.4e  size!: %.4e\n\n",
           n, min, max, sum / 10.0, p, f);
}

void randperm(int b[], int n)
{
    int i, j, t;
    for (i = n; i > 1; i--) {
        j = random() % i;
        t = b[j]; b[j] = b[i - 1]; b[i - 1] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = i + 1; j < n; j++)
            if (abs(b[j] - b[i]) == j - i)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++, printf("\n"))
        for (j = 0; j < n; j++)
            printf(" %c", b[i] == j ? '@' : '.');
    return 0;
}
