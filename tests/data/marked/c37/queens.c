#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        /* scale instead of %, the low bits are said to be worse */
        int j = (int)((double)random() / 2147483648.0 * (i + 1));
        int aux = b[i];
        b[i] = b[j];
        b[j] = aux;
    }
}

int checkboard(int b[], int n)
{
    char grid[20][20];
    memset(grid, 0, sizeof grid);
    for (int f = 0; f < n; f++) {
        for (int k = 1; k <= f; k++) {
            if (grid[f - k][b[f]]) return 0;
            if (b[f] - k >= 0 && grid[f - k][b[f] - k]) return 0;
            if (b[f] + k < n && grid[f - k][b[f] + k]) return 0;
        }
        grid[f][b[f]] = 1;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    printf("Board %dx%d\n", n, n);
    for (int f = 0; f < n; f++) {
        for (int c = 0; c < n; c++) printf("%c ", b[f] == c ? 'R' : '-');
        printf("  <- column %d\n", b[f]);
    }
    printf("\n");
    return 0;
}

int main(void)
{
    double data[5][13] = {{0}};
    const char *names[5] = {"min", "max", "mean", "n^n", "n!"};
    int b[20];

    srandom(73);
    for (int n = 4; n <= 12; n++) {
        data[3][n] = data[4][n] = 1;
        for (int i = 0; i < n; i++) {
            b[i] = i;
            data[3][n] *= n;
            data[4][n] *= i + 1;
        }
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (t == 0 || c < data[0][n]) data[0][n] = c;
            if (c > data[1][n]) data[1][n] = c;
            data[2][n] += c;
        }
        data[2][n] /= 10;
    }
    printf("%-5s", "size");
    for (int n = 4; n <= 12; n++) printf("%14d", n);
    for (int s = 0; s < 5; s++) {
        printf("\n%-5s", names[s]);
        for (int n = 4; n <= 12; n++) printf("%14.*f", s == 2, data[s][n]);
    }
    printf("\n");
    return 0;
}
