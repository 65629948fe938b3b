/* Fatima Al-Sayed, G01306914, lab section 203 */
#include <stdio.h>
#include <stdlib.h>

#define MAXN 12

static int saved[MAXN + 1][MAXN];
static int tries[MAXN + 1][10];

void randperm(int b[], int n)
{
    /* inside-out shuffle */
    b[0] = 0;
    for (int i = 1; i < n; i++) {
        int j = random() % (i + 1);
        if (j != i) b[i] = b[j];
        b[j] = i;
    }
}

int checkboard(int b[], int n)
{
    if (n <= 1) return 1;
    for (int i = 0; i < n - 1; i++)
        if (abs(b[n - 1] - b[i]) == n - 1 - i) return 0;
    return checkboard(b, n - 1);
}

int displayboard(int b[], int n)
{
    printf("   ");
    for (int c = 0; c < n; c++) printf(" %c", 'a' + c);
    printf("\n");
    for (int r = 0; r < n; r++) {
        printf("%2d ", r + 1);
        for (int c = 0; c < n; c++) printf(" %c", b[r] == c ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int work[MAXN];
    srandom(6914);
    for (int n = 4; n <= MAXN; n++)
        for (int t = 0; t < 10; t++) {
            do { randperm(work, n); tries[n][t]++; } while (!checkboard(work, n));
            if (t == 0)
                for (int i = 0; i < n; i++) saved[n][i] = work[i];
        }

    printf("|  n |    min |    max |     mean |            n^n |         n! |\n");
    printf("|----|--------|--------|----------|----------------|------------|\n");
    for (int n = 4; n <= MAXN; n++) {
        int a = tries[n][0], z = tries[n][0], s = 0;
        long long p = 1, f = 1;
        for (int t = 0; t < 10; t++) {
            if (tries[n][t] < a) a = tries[n][t];
            if (tries[n][t] > z) z = tries[n][t];
            s += tries[n][t];
        }
        for (int i = 1; i <= n; i++) p *= n, f *= i;
        printf("| %2d | %6d | %6d | %8.1f | %14lld | %10lld |\n", n, a, z, s / 10.0, p, f);
    }
    for (int n = 4; n <= MAXN; n++) {
        printf("\nFirst solution, n = %d\n", n);
        displayboard(saved[n], n);
    }
    return 0;
}
