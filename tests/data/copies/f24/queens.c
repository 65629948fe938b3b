/* Ximena Carrasquillo, G00003219
 * Project 1 */
#include <stdio.h>
#include <stdlib.h>

#define BIG 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

/* multiplies n numbers, either n every time or counting down */
double multiply(int n, int countdown)
{
    double ans = 1;
    int term = n;
    for (int i = 0; i < n; i++) {
        ans *= term;
        if (countdown)
            term--;
    }
    return ans;
}

int main(void)
{
    srandom(3219);
    for (int size = 4; size <= BIG; size++) {
        int q[BIG] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        int log[10] = {0};
        int slot = 0;

        while (slot < 10) {
            randperm(q, size);
            log[slot] += 1;
            if (checkboard(q, size) && slot++ == 0)
                displayboard(q, size);
        }

        int lo = 0, hi = 0, all = 0;
        for (slot = 0; slot < 10; slot++) {
            all += log[slot];
            lo = log[slot] < log[lo] ? slot : lo;
            hi = log[slot] > log[hi] ? slot : hi;
        }
        printf("%d queens took between %d and %d boards, %.1f on average\n", size, log[lo], log[hi], all / 10.0);
        printf("(n^n = %.0f, n! = %.0f)\n\n", multiply(size, 0), multiply(size, 1));
    }
    return 0;
}

int checkboard(int b[], int n)
{
    int rising[2 * BIG] = {0};
    int falling[2 * BIG] = {0};
    int k;

    for (k = 0; k < n; k++) {
        rising[k + b[k]]++;
        falling[n + k - b[k]]++;
    }
    for (k = 0; k < 2 * n; k++) {
        if (rising[k] > 1 || falling[k] > 1)
            return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int k, m;

    for (k = 0; k < 2 * n + 3; k++)
        printf("=");
    printf("\n");
    for (k = 0; k < n; k++) {
        printf("| ");
        for (m = 0; m < n; m++) {
            if (b[k] == m)
                printf("Q ");
            else
                printf("  ");
        }
        printf("|\n");
    }
    for (k = 0; k < 2 * n + 3; k++)
        printf("=");
    printf("\n");
    return 0;
}

void randperm(int b[], int n)
{
    int top, sel, hold;

    top = n - 1;
    while (top > 0) {
        sel = random() % (top + 1);
        hold = b[sel];
        b[sel] = b[top];
        b[top] = hold;
        top--;
    }
}
