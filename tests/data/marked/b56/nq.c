#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

static void run(int n, FILE *out)
{
    int b[n], found = 0;
    size_t all = 0, mark = 0, lo = (size_t)-1, hi = 0;
    double p = 1, f = 1;

    for (int i = 1; i <= n; i++) {
        b[i - 1] = i;
        p *= n;
        f *= i;
    }
    fprintf(out, "size %d\n", n);
    do {
        randperm(b, n);
        all++;
        if (!checkboard(b, n))
            continue;
        size_t since = all - mark;  /* boards since the previous solution */
        mark = all;
        if (found++ == 0)
            displayboard(b, n);
        if (since < lo) lo = since;
        if (since > hi) hi = since;
    } while (found < 10);
    fprintf(out, "  total boards: %zu\n", all);
    fprintf(out, "  min: %zu\n  max: %zu\n  mean: %.1f\n", lo, hi, (double)all / found);
    fprintf(out, "  size**size: %.1e\n  size!: %.1e\n", p, f);
}

int main(void)
{
    srandom(9783);
    for (int n = 4; n <= 12; n++)
        run(n, stdout);
    return 0;
}

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1), x = b[j];
        for (; j < i; j++)      /* take it out, close the gap, put it last */
            b[j] = b[j + 1];
        b[i] = x;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[i] - b[j]) == j - i)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        printf(" ");
        for (int col = 1; col <= n; col++)
            printf(" %c", b[i] == col ? 'x' : '.');
        printf("\n");
    }
    return 0;
}
