#include <stdio.h>
#include <stdlib.h>

#define MIN(a,b) ((a) < (b) ? (a) : (b))
#define MAX(a,b) ((a) > (b) ? (a) : (b))

void randperm(int b[], int n);
int  checkboard(int b[], int n);
int  displayboard(int b[], int n);
void stats(int n, int *lo, int *hi, float *mean);

int main(void)
{
    int   lo[21], hi[21], n, k;
    float mean[21];

    srandom(3690);
    for (n = 4; n <= 12; n++)
        stats(n, &lo[n], &hi[n], &mean[n]);

    printf("size        min        max       mean size**size      size!\n");
    printf("-----------------------------------------------------------\n");
    for (n = 4; n <= 12; n++) {
        float p = 1.0f, f = 1.0f;
        for (k = 1; k <= n; k++) { p *= n; f *= k; }
        printf("%4d %10d %10d %10.1e %10.1e %10.1e\n", n, lo[n], hi[n], mean[n], p, f);
    }
    return 0;
}

void stats(int n, int *lo, int *hi, float *mean)
{
    int b[20], k, left = 10, sum = 0;

    *lo = 0x7fffffff;
    *hi = 0;
    while (left--) {
        int c = 0;
        do {
            for (k = 0; k < n; k++) b[k] = k;
            randperm(b, n);
            c++;
        } while (!checkboard(b, n));
        if (left == 9) displayboard(b, n);
        *lo = MIN(*lo, c);
        *hi = MAX(*hi, c);
        sum += c;
    }
    *mean = sum / 10.0f;
}

void randperm(int b[], int n)
{
    int k, d, t;
    for (k = n - 1; k; k--) {
        d = random() % (k + 1);
        t = b[d]; b[d] = b[k]; b[k] = t;
    }
}

int checkboard(int b[], int n)
{
    int c, e;
    for (c = n - 1; c > 0; c--)
        for (e = c - 1; e >= 0; e--)
            if (MAX(b[c], b[e]) - MIN(b[c], b[e]) == c - e) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int r, c;
    printf("size %d: [", n);
    for (c = 0; c < n; c++) printf(" %d", b[c]);
    printf(" ]\n");
    for (r = 0; r < n; r++) {
        for (c = 0; c < n; c++) printf(b[c] == r ? " *" : " -");
        printf("\n");
    }
    printf("\n");
    return 0;
}
