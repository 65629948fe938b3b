#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    for (int k = 1; k < n; k++) {
        int m = k + random() % (n - k + 1);
        int tmp = b[k];
        b[k] = b[m];
        b[m] = tmp;
    }
}

int checkboard(int b[], int n)
{
    for (int k = 1; k <= n; k++)
        for (int m = k + 1; m <= n; m++)
            if (abs(b[m] - b[k]) == m - k)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("A =\n\n");
    for (int k = 1; k <= n; k++) {
        for (int m = 1; m <= n; m++)
            printf("%4d", b[k] == m);
        printf("\n");
    }
    printf("\n");
    return 0;
}

int main(void)
{
    srandom(9680);
    for (int n = 4; n <= 12; n++) {
        int *x = malloc(n * sizeof(int));
        double lo = INFINITY, hi = 0, mu = 0, prod = 1;
        printf("n = %d\n", n);
        for (int k = 1; k <= n; k++) {
            x[k] = k;
            prod *= k;
        }
        for (int rep = 1; rep <= 10; rep++) {
            double iter = 0;
            do {
                randperm(x, n);
                iter = iter + 1;
            } while (!checkboard(x, n));
            if (rep == 1)
                displayboard(x, n);
            lo = fmin(lo, iter);
            hi = fmax(hi, iter);
            mu += iter;
        }
        printf("min = %.0f; max = %.0f; mean = %.4f; n^n = %.4e; n! = %.4e\n\n", lo, hi, mu / 10, pow(n, n), prod);
        free(x);
    }
    return 0;
}
