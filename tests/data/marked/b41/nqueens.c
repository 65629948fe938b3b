#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int contains(const int b[], int len, int x)
{
    while (len-- > 0)
        if (b[len] == x)
            return 1;
    return 0;
}

void randperm(int b[], int n)
{
    /* choose the k-th column that is still free */
    for (int i = 0; i < n; i++) {
        int k = random() % (n - i), col = -1;
        unsigned used = 0;
        for (int j = 0; j < i; j++)
            used |= 1u << b[j];
        while (k >= 0)
            if (!(used >> ++col & 1))
                k--;
        b[i] = col;
    }
}

int checkboard(int b[], int n)
{
    int plus[20], minus[20];
    for (int i = 0; i < n; i++) {
        plus[i] = b[i] + i;
        minus[i] = b[i] - i;
        if (contains(plus, i, plus[i]) || contains(minus, i, minus[i]))
            return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int rank = n - 1; rank >= 0; rank--) {   /* rank 1 at the bottom */
        printf("%2d |", rank + 1);
        for (int file = 0; file < n; file++)
            printf(" %c", b[rank] == file ? 'Q' : '-');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[20];
    unsigned int id = 3597;

    printf("n-Queens by Victor Nguyen (seed %u)\n\n", id);
    srandom(id);
    for (int n = 4; n <= 12; n++) {
        clock_t start = clock();
        long min = 0, max = 0, sum = 0;
        double p = 1, f = 1;
        printf("Size %d\n", n);
        for (int t = 0; t < 10; t++) {
            long c = 0;
            do {
                c++;
                randperm(b, n);
            } while (!checkboard(b, n));
            if (t == 0) {
                displayboard(b, n);
                min = c;
            }
            min = c < min ? c : min;
            max = c > max ? c : max;
            sum += c;
        }
        for (int i = 1; i <= n; i++) { p *= n; f *= i; }
        printf("min %ld  max %ld  mean %.1f  n^n %.4e  n! %.4e  (%.3f seconds)\n\n",
               min, max, sum / 10.0, p, f, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    return 0;
}
