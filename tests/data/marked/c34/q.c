#include <stdio.h>
#include <stdlib.h>

static unsigned long checks;      /* boards looked at in this search */
static int board[20];

void randperm(int b[], int n)
{
    /* give every row a random ticket, then sort the rows by ticket */
    long ticket[20];
    int i, j;
    for (i = 0; i < n; i++) {
        long t = random();
        for (j = i; j > 0 && ticket[j - 1] > t; j--) {
            ticket[j] = ticket[j - 1];
            b[j] = b[j - 1];
        }
        ticket[j] = t;
        b[j] = i;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    checks++;
    for (i = 1; i < n; i++)
        for (j = 0; j < i; j++)
            if (abs(b[i] - b[j]) == i - j)
                goto attacked;
    return 1;
attacked:
    return 0;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++) {
        printf("[");
        for (j = 0; j < n; j++)
            printf("%d%s", j == b[i], j == n - 1 ? "]\n" : ", ");
    }
    return 0;
}

int main(void)
{
    int n, k;
    srandom(7015);
    puts("N-Queens, 10 searches per size, seed 7015");
    for (n = 4; n <= 12; n++) {
        unsigned long lo = ~0UL, hi = 0, all = 0, p = 1, f = 1;
        printf("\nsize %d\n", n);
        for (k = 0; k < 10; k++) {
            checks = 0;
            do randperm(board, n); while (!checkboard(board, n));
            if (!k) displayboard(board, n);
            if (checks < lo) lo = checks;
            if (checks > hi) hi = checks;
            all += checks;
        }
        for (k = 1; k <= n; k++) p *= n, f *= k;
        printf("boards checked (min/max/mean): %lu / %lu / %.1f\n", lo, hi, all / 10.0);
        printf("n^n: %lu   n!: %lu\n", p, f);
    }
    return 0;
}
