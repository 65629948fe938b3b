#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIGGEST 12

char grid[BIGGEST][BIGGEST];

void build(int b[], int n) {
    memset(grid, 0, sizeof(grid));
    for (int r = 0; r < n; r++)
        grid[r][b[r]] = 1;
}

int walk(int r, int c, int step, int n) {
    for (r++, c += step; r < n && c >= 0 && c < n; r++, c += step)
        if (grid[r][c])
            return 1;
    return 0;
}

int checkboard(int b[], int n) {
    build(b, n);
    for (int r = 0; r < n; r++)
        if (walk(r, b[r], -1, n) || walk(r, b[r], 1, n))
            return 0;
    return 1;
}

int displayboard(int b[], int n) {
    build(b, n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            printf("%d ", grid[r][c]);
        printf("\n");
    }
    return 0;
}

void randperm(int b[], int n) {
    for (int r = n; r-- > 1;) {
        int s = random() % (r + 1);
        int was = b[r];
        b[r] = b[s];
        b[s] = was;
    }
}

int main(void) {
    int b[BIGGEST] = {0, 1, 2};
    float fact = 6;
    srandom(4905);
    for (int n = 4; n <= BIGGEST; n++) {
        int best = -1, worst = -1, failures = 0, shown = 0;
        float power = 1;
        b[n - 1] = n - 1;   // the old board plus one more queen is still a permutation
        fact *= n;
        for (int i = 0; i < n; i++) power *= n;
        printf("Board size %d\n", n);
        for (int t = 0; t < 10; t++) {
            int failed = -1;
            do {
                failed++;
                randperm(b, n);
            } while (!checkboard(b, n));
            if (!shown) {
                displayboard(b, n);
                shown = 1;
            }
            if (best < 0 || failed < best) best = failed;
            if (failed > worst) worst = failed;
            failures += failed;
        }
        printf("Best case: %d\nWorst case: %d\nAverage: %.1f\n", best, worst, failures / 10.0);
        printf("n^n: %.2e\nn!: %.2e\n\n", power, fact);
    }
    return 0;
}
