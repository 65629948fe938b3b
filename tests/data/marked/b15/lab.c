#include <stdio.h>
#include <stdlib.h>

struct stats { int min; int max; double mean; };

int between(int a, int b)
{
    return a + rand() % (b - a + 1);
}

void randperm(int b[], int n)
{
    int i;
    for (i = 0; i < n; i++) {
        int j = between(i, n - 1), t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = n - 1; i > 0; i--)
        for (j = i - 1; j >= 0; j--)
            if (abs(b[i] - b[j]) == i - j) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    printf("   ");
    for (j = 0; j < n; j++) printf("%3d", j);
    printf("\n");
    for (i = 0; i < n; i++) {
        printf("%3d", i);
        for (j = 0; j < n; j++) printf("%3c", b[i] == j ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

void measure(int n, struct stats *s)
{
    int b[20], i, t;
    for (i = 0; i < n; i++) b[i] = i;
    s->min = s->max = 0;
    s->mean = 0;
    for (t = 0; t < 10; t++) {
        int c;
        for (c = 1; randperm(b, n), !checkboard(b, n); c++)
            ;
        if (t == 0) { displayboard(b, n); s->min = c; }
        if (s->min > c) s->min = c;
        if (s->max < c) s->max = c;
        s->mean += (c - s->mean) / (t + 1);
    }
}

int main(void)
{
    struct stats s;
    int n, i;
    srand(8391);
    for (n = 4; n <= 12; n++) {
        double p = n, f = 1;
        printf("\nQueens: %d\n", n);
        measure(n, &s);
        for (i = 1; i <= n; i++) { p *= n; f *= i; }
        printf("min: %d, max: %d, mean: %.3f, n^n: %.5g, n!: %.5g\n", s.min, s.max, s.mean, p, f);
    }
    return 0;
}
