/* Isabella Rossi - G01302076 */
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

static bool contains(const int list[], int len, int value)
{
    for (int i = 0; i < len; i++)
        if (list[i] == value) return true;
    return false;
}

static void solve_size(int n, int *min, int *max, double *mean)
{
    int b[12];
    bool shown = false;
    *min = *max = -1;
    *mean = 0;
    for (int solved = 0, failures = 0; solved < 10; ) {
        randperm(b, n);
        if (!checkboard(b, n)) { failures++; continue; }
        if (!shown) { displayboard(b, n); shown = true; }
        /* boards made before the solution */
        if (*min == -1 || failures < *min) *min = failures;
        if (failures > *max) *max = failures;
        *mean += failures;
        failures = 0;
        solved++;
    }
    *mean /= 10;
}

int main(void)
{
    srandom(2076);
    for (int n = 4; n <= 12; n++) {
        int min, max;
        double mean;
        long long exp = 1, fact = 1;
        printf("***** %d x %d *****\n", n, n);
        solve_size(n, &min, &max, &mean);
        for (int i = 0; i < n; i++) { exp *= n; fact *= n - i; }
        printf("%-6s%d\n%-6s%d\n%-6s%.1f\n%-6s%lld\n%-6s%lld\n", "min", min, "max", max, "mean", mean, "n^n", exp, "n!", fact);
    }
    return 0;
}

void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        int v;
        do v = random() % n; while (contains(b, i, v));
        b[i] = v;
    }
}

int checkboard(int b[], int n)
{
    int sums[12], diffs[12];
    for (int i = 0; i < n; i++) {
        if (contains(sums, i, b[i] + i) || contains(diffs, i, b[i] - i)) return false;
        sums[i] = b[i] + i;
        diffs[i] = b[i] - i;
    }
    return true;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < b[i]; j++) printf("- ");
        printf("Q ");
        for (int j = b[i] + 1; j < n; j++) printf("- ");
        printf("\n");
    }
    return 0;
}
