// Hollis Vandermeer G00002541
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int displayboard(int b[], int n)
{
    char pic[n][n];
    int x, y;
    for (x = 0; x < n; x++)
        for (y = 0; y < n; y++)
            pic[x][y] = '-';
    for (x = 0; x < n; x++)
        pic[b[x]][x] = 'Q';
    for (x = 0; x < n; x++) {
        for (y = 0; y < n; y++)
            printf("%c ", pic[x][y]);
        printf("\n");
    }
    return 0;
}

// slope of 1 or -1 means diagonal
int checkboard(int b[], int n)
{
    int x, y;
    float slope;
    for (x = 0; x < n; x++) {
        for (y = x + 1; y < n; y++) {
            slope = (float)(b[y] - b[x]) / (float)(y - x);
            if (slope == 1.0 || slope == -1.0)
                return 0;
        }
    }
    return 1;
}

void randperm(int b[], int n)
{
    int s, p1, p2, t;
    for (s = 0; s < 3 * n; s++) {
        p1 = random() % n;
        p2 = random() % n;
        t = b[p1];
        b[p1] = b[p2];
        b[p2] = t;
    }
}

int main()
{
    int b[20], tries[10];
    int n, i, j, t;
    srandom(2541);
    for (n = 4; n <= 10; n++) {
        double mean = 0, fa = 1;
        for (i = 0; i < n; i++)
            b[i] = n - 1 - i;
        for (i = 0; i < 10; i++) {
            t = 0;
            do {
                t++;
                randperm(b, n);
            } while (checkboard(b, n) != 1);
            tries[i] = t;
            mean += t;
            if (i < 1)
                displayboard(b, n);
        }
        // bubble sort so min is first and max is last
        for (i = 0; i < 9; i++)
            for (j = 0; j < 9 - i; j++)
                if (tries[j] > tries[j + 1]) {
                    t = tries[j];
                    tries[j] = tries[j + 1];
                    tries[j + 1] = t;
                }
        for (i = 2; i <= n; i++)
            fa *= i;
        printf("%d queens -> min %d, max %d, mean %.1f, n^n %.0f, n! %.0f\n\n", n, tries[0], tries[9], mean / 10, pow(n, n), fa);
    }
    return 0;
}
