/* expect: reproduced down size size */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define TRIALS 10

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int t = b[i];
        b[i] = b[j];
        b[j] = t;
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

static void line(int n, const char *left, const char *mid, const char *right)
{
    printf("%s", left);
    for (int i = 0; i < n; i++)
        printf("───%s", i == n - 1 ? right : mid);
    putchar('\n');
}

int displayboard(int b[], int n)
{
    line(n, "┌", "┬", "┐");
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf("│ %s ", b[r] == c ? "\033[1;33m♛\033[0m" : " ");
        puts("│");
        if (r < n - 1)
            line(n, "├", "┼", "┤");
    }
    line(n, "└", "┴", "┘");
    return 0;
}

int main(void)
{
    struct { long min, max, sum; } s[LARGEST + 1];
    int b[LARGEST];

    srandom(SEED);
    for (int n = 4; n <= LARGEST; n++) {
        for (int i = 0; i < n; i++)
            b[i] = i;
        s[n].min = s[n].max = s[n].sum = 0;
        for (int t = 0; t < TRIALS; t++) {
            long k = 0;
            do {
                randperm(b, n);
                k++;
            } while (!checkboard(b, n));
            if (t == 0) {
                printf("\n\033[1m%d × %d\033[0m\n", n, n);
                displayboard(b, n);
            }
            if (t == 0 || k < s[n].min) s[n].min = k;
            if (k > s[n].max) s[n].max = k;
            s[n].sum += k;
        }
    }
    puts("\n## Summary (10 trials per size)\n");
    puts("| Board size | Best case | Average case | Worst case | n! | n^n |");
    puts("|---:|---:|---:|---:|---:|---:|");
    for (int n = 4; n <= LARGEST; n++)
        printf("| %d | %ld | %.2f | %ld | %g | %g |\n", n, s[n].min, s[n].sum / (double)TRIALS, s[n].max,
               tgamma(n + 1), pow(n, n));
    return 0;
}
