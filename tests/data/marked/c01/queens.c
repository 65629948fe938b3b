#include <stdio.h>
#include <stdlib.h>

#define LOW 4
#define HIGH 12
#define RUNS 10

struct result {
    long fewest, most;
    double average;
};

void randperm(int b[], int n)
{
    for (int k = 0; k < n - 1; k++) {
        int pick = k + (int)(random() % (n - k));
        int hold = b[pick];
        b[pick] = b[k];
        b[k] = hold;
    }
}

int checkboard(int b[], int n)
{
    for (int r = 1; r < n; r++)
        for (int above = 0; above < r; above++)
            if (b[r] + r == b[above] + above || b[r] - r == b[above] - above)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("First solution on the %d x %d board:\n", n, n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf(" %c", c == b[r] ? 'Q' : '.');
        putchar('\n');
    }
    putchar('\n');
    return 0;
}

int main(void)
{
    struct result res[HIGH + 1];
    int b[HIGH];

    srandom(3562);
    for (int n = LOW; n <= HIGH; n++) {
        long sum = 0;
        for (int run = 0; run < RUNS; run++) {
            long boards = 0;
            for (int i = 0; i < n; i++)
                b[i] = i;
            do {
                randperm(b, n);
                ++boards;
            } while (checkboard(b, n) == 0);
            if (run == 0) {
                displayboard(b, n);
                res[n].fewest = res[n].most = boards;
            }
            if (boards < res[n].fewest) res[n].fewest = boards;
            if (boards > res[n].most) res[n].most = boards;
            sum += boards;
        }
        res[n].average = sum / (double)RUNS;
    }

    printf("%4s %9s %9s %11s %16s %12s\n", "n", "min", "max", "mean", "n^n", "n!");
    for (int n = LOW; n <= HIGH; n++) {
        unsigned long long p = 1, f = 1;
        for (int i = 1; i <= n; i++) {
            p *= n;
            f *= i;
        }
        printf("%4d %9ld %9ld %11.1f %16llu %12llu\n", n, res[n].fewest, res[n].most, res[n].average, p, f);
    }
    return 0;
}
