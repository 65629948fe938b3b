/* Model-written: a recursive shuffle and check, on doubles. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void randperm(double b[], int n)
{
    if (n <= 1) return;
    int pick = random() % n;
    double last = b[n - 1];
    b[n - 1] = b[pick];
    b[pick] = last;
    randperm(b, n - 1);
}

int checkboard(double b[], int n)
{
    if (n <= 1) return 1;
    for (int row = 1; row < n; row++)
        if (fabs(b[row] - b[0]) == row) return 0;
    return checkboard(b + 1, n - 1);
}

int main(void)
{
    srandom(1234);
    for (int n = 4; n <= 13; n++) {
        double b[n], counts[10] = {0}, low = 1e18, high = 0, sum = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        for (int t = 0; t < 10; t++) {
            do randperm(b, n), counts[t]++; while (!checkboard(b, n));
            if (t == 0) {
                printf("Solution for %d: [", n);
                for (int i = 0; i < n; i++) printf(" %.0f", b[i]);
                puts(" ]");
            }
            low = fmin(low, counts[t]), high = fmax(high, counts[t]), sum += counts[t];
        }
        printf("min = %.0f, max = %.0f, mean = %.1f\n", low, high, sum / 10);
    }
}
