/* Leah Goldberg, G01308473 */
#include <stdio.h>
#include <stdlib.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void randperm(int b[], int n)
{
    for (int k = 0; k < n; k++) b[k] = k;
    for (int k = 2; k <= n; k++) {
        int at = random() % k, was = b[at];
        b[at] = b[k - 1];
        b[k - 1] = was;
    }
}

int checkboard(int b[], int n)
{
    for (int k = 0; k < n; k++)
        for (int m = k + 1; m < n; m++)
            if (m - k == MAX(b[k], b[m]) - MIN(b[k], b[m])) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int k = 0; k < n; k++) {
        for (int m = 0; m < n; m++) printf("%c ", m == b[k] ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int total;

int search(int n, int show)
{
    int b[12], k = 0;
    do { randperm(b, n); k++; } while (!checkboard(b, n));
    if (show) displayboard(b, n);
    return k;
}

int main(void)
{
    srandom(8473);
    for (int n = 4; n <= 12; n++) {
        int least = 1 << 30, greatest = 0;
        double nn = 1, nbang = 1;
        total = 0;
        printf("Results for size %d\n", n);
        search(n, 1);   /* one to show */
        for (int t = 0; t < 10; t++) {
            least = MIN(least, search(n, 0));
            greatest = MAX(greatest, search(n, 0));
            total += search(n, 0);
        }
        for (int k = 1; k <= n; k++) { nn *= n; nbang *= k; }
        printf(" - min: %d\n - max: %d\n - mean: %.1f\n - n^n: %.0f\n - n!: %.0f\n", least, greatest, total / 10.0, nn, nbang);
    }
    return 0;
}
