#include <stdio.h>
#include <stdlib.h>
#include <math.h>

/* choose the k-th column that is still free */
void randperm(int b[], int n)
{
    unsigned taken = 0;
    for (int row = 0; row < n; row++) {
        int k = random() % (n - row);
        int col = 0;
        while ((taken >> col & 1) || k-- > 0)
            col++;
        taken |= 1u << col;
        b[row] = col;
    }
}

int checkboard(int b[], int n)
{
    int i = 0, j = 1;
    while (i < n - 1) {
        if (abs(b[i] - b[j]) == j - i)
            return 0;
        if (++j == n) {
            i++;
            j = i + 1;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < 4 * n + 1; col++) putchar('-');
        putchar('\n');
        for (int col = 0; col < n; col++) printf("| %c ", b[row] == col ? '*' : ' ');
        printf("|\n");
    }
    for (int col = 0; col < 4 * n + 1; col++) putchar('-');
    putchar('\n');
    return 0;
}

int main(void)
{
    int b[20];
    int n = 4, solved = 0;
    long now = 0, min = 0, max = 0, sum = 0;
    double fact = 24;

    srandom(1843);
    /* one loop: every pass makes one board */
    while (n <= 12) {
        randperm(b, n);
        now++;
        if (!checkboard(b, n))
            continue;
        if (solved == 0) {
            printf("A solution with %d queens\n", n);
            displayboard(b, n);
            min = max = now;
            sum = 0;
        }
        if (now < min) min = now;
        if (now > max) max = now;
        sum += now;
        now = 0;
        if (++solved == 10) {
            printf("It took between %ld (min) and %ld (max) boards, with a mean of %.1f.\n", min, max, sum / 10.0);
            printf("Compare n^n = %.0f and n! = %.0f.\n\n", pow(n, n), fact);
            solved = 0;
            n++;
            fact *= n;
        }
    }
    return 0;
}
