/*********************************************
 * Author: Obinna Ezeudu
 * ID: G00003508
 * Solves n-queens by guessing permutations.
 *********************************************/
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SMALLEST 4
#define LARGEST 10
#define TRIALS 10
#define SEED 3508

typedef struct {
    long min;
    long max;
    long sum;
} Stats;

/* Knuth shuffle */
void randperm(int b[], int n)
{
    while (n > 1) {
        int k = random() % n;
        n--;
        int t = b[n];
        b[n] = b[k];
        b[k] = t;
    }
}

/* Marks each diagonal as it gets used. */
int checkboard(int b[], int n)
{
    char up[2 * LARGEST], down[2 * LARGEST];
    memset(up, 0, sizeof up);
    memset(down, 0, sizeof down);

    for (int r = 0; r < n; r++) {
        int u = r + b[r];
        int d = r - b[r] + n - 1;
        if (up[u] || down[d])
            return 0;
        up[u] = 1;
        down[d] = 1;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (c == b[r])
                putchar('Q');
            else if ((r + c) % 2)
                putchar('#');
            else
                putchar('.');
        }
        putchar('\n');
    }
    return n;
}

/* Adds one result to the running statistics. */
void record(Stats *s, long boards)
{
    if (s->sum == 0 || boards < s->min)
        s->min = boards;
    if (boards > s->max)
        s->max = boards;
    s->sum += boards;
}

void report(const Stats *s, int n)
{
    double nn = 1.0, nfact = 1.0;
    for (int k = n; k > 0; k--) {
        nn *= n;
        nfact *= k;
    }
    printf("%-6s%ld\n%-6s%ld\n", "min", s->min, "max", s->max);
    printf("%-6s%.1f\n", "mean", (double)s->sum / TRIALS);
    printf("%-6s%.3e\n%-6s%.3e\n\n", "n^n", nn, "n!", nfact);
}

int main(void)
{
    int queens[LARGEST];

    srandom(SEED);
    for (int i = 0; i < LARGEST; i++)
        queens[i] = i;

    for (int n = SMALLEST; n <= LARGEST; n++) {
        Stats s = {0, 0, 0};
        printf("== %d x %d ==\n", n, n);
        for (int t = 0; t < TRIALS; t++) {
            long boards = 0;
            do {
                boards++;
                randperm(queens, n);
            } while (!checkboard(queens, n));
            if (!t)
                displayboard(queens, n);
            record(&s, boards);
        }
        report(&s, n);
    }
    return EXIT_SUCCESS;
}
