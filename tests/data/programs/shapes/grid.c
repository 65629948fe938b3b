/* Model-written: a board of two dimensions, whose rows are swapped. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void randperm(char grid[][24], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        char held[24];
        memcpy(held, grid[i], 24), memmove(grid[i], grid[j], 24), memcpy(grid[j], held, 24);
    }
}

int checkboard(char grid[][24], int n)
{
    for (int row = 0; row < n; row++) {
        int column = (int)((char *)memchr(grid[row], 'Q', n) - grid[row]);
        for (int up = 1; up <= row; up++)
            if ((column - up >= 0 && grid[row - up][column - up] == 'Q') || (column + up < n && grid[row - up][column + up] == 'Q'))
                return 0;
    }
    return 1;
}

int main(void)
{
    char grid[24][24];
    srandom(1234);
    for (int n = 4; n <= 20; n++) {
        long min = 1L << 40, max = 0, total = 0;
        memset(grid, '.', sizeof grid);
        for (int i = 0; i < n; i++) grid[i][i] = 'Q';
        for (int trial = 0; trial < 10; trial++) {
            long count = 0;
            do randperm(grid, n), count++; while (!checkboard(grid, n));
            for (int i = 0; trial == 0 && i < n * n; i++) printf("%c%c", grid[i / n][i % n], i % n < n - 1 ? ' ' : '\n');
            min = count < min ? count : min, max = count > max ? count : max, total += count;
        }
        printf("n = %d: min %ld, max %ld, mean %.1f, n^n %e, n! %e\n\n", n, min, max, total / 10.0, pow(n, n), tgamma(n + 1));
    }
}
