#include <stdio.h>
#include <stdlib.h>

void randperm(int *b, int n)
{
    int i;
    for (i = n - 1; i > 0; i--) {
        int j = random() % (i + 1), t = *(b + i);
        *(b + i) = *(b + j);
        *(b + j) = t;
    }
}

int checkboard(int *b, int n)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = i + 1; j < n; j++)
            if (abs(*(b + i) - *(b + j)) == j - i)
                return 0;
    return 1;
}

int displayboard(int *b, int n)
{
    int i, j;
    for (i = 0; i < n; i++) {
        printf("row %2d: ", i);
        for (j = 0; j < n; j++)
            printf("%c ", *(b + i) == j ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int n, i, t;
    srandom(8349);
    for (n = 4; n <= 12; n++) {
        int *b;
        long *count = calloc(10, sizeof(long));
        long min, max, sum = 0;
        double e = 1, f = 1;

        printf("Size = %d\n", n);
        b = malloc(sizeof(b));
        for (i = 0; i < n; i++)
            b[i] = i;
        for (t = 0; t < 10; t++) {
            do {
                randperm(b, n);
                count[t]++;
            } while (!checkboard(b, n));
            if (t == 0)
                displayboard(b, n);
        }
        min = max = count[0];
        for (t = 0; t < 10; t++) {
            if (count[t] < min) min = count[t];
            if (count[t] > max) max = count[t];
            sum += count[t];
        }
        for (i = 1; i <= n; i++) {
            e *= n;
            f *= i;
        }
        printf("Min\tMax\tMean\tn^n\tn!\n%ld\t%ld\t%.1f\t%.0f\t%.0f\n\n", min, max, sum / 10.0, e, f);
        free(b);
        free(count);
    }
    return 0;
}
