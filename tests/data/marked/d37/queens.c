/* Amara Nwosu
 * G01303146
 * Rows and columns are 1..n; slot 0 is not used. */
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int row;
    for (row = 1; row < n; row++) {
        int partner = row + random() % (n - row + 1);
        b[0] = b[row];
        b[row] = b[partner];
        b[partner] = b[0];
    }
}

int checkboard(int b[], int n)
{
    int upper, lower;
    for (upper = 1; upper < n; upper++)
        for (lower = upper + 1; lower <= n; lower++)
            if (lower - upper == abs(b[lower] - b[upper]))
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int row, col;
    for (row = 1; row <= n; row++) {
        printf("\t");
        for (col = 1; col <= n; col++)
            printf("%c ", b[row] == col ? 'Q' : '*');
        printf("\n");
    }
    return 1;
}

int main(void)
{
    int b[13], n, i, trial;
    srandom(3146);
    for (n = 4; n <= 12; n++) {
        long min = 0, max = 0, total = 0;
        long double power = 1, factorial = 1;
        printf("BOARD SIZE %d\n", n);
        for (trial = 1; trial <= 10; trial++) {
            long generated = 0;
            for (i = 1; i <= n; i++) b[i] = i;
            while (!checkboard(b, n)) { randperm(b, n); generated++; }
            if (trial == 1) displayboard(b, n);
            printf("  trial %d took %ld boards\n", trial, generated);
            if (trial == 1 || generated < min) min = generated;
            if (trial == 1 || generated > max) max = generated;
            total += generated;
        }
        for (i = 1; i <= n; i++) { power *= n; factorial *= i; }
        printf("MIN: %ld   MAX: %ld   MEAN: %.1f\nN^N: %.0Lf   N!: %.0Lf\n\n", min, max, total / 10.0, power, factorial);
    }
    return 0;
}
