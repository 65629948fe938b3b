/* Mei-Ling Szeto, G00002487
 * Solves n-queens by shuffling until it works. */

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int checkUp(int b[], int n, int col);
int checkDown(int b[], int n, int col);
int checkboard(int b[], int n);
void randperm(int b[], int n);
int displayboard(int b[], int n);

int main()
{
    int b[20];
    int n, i, j;
    int perms, least, most;
    double average, nn, nfac;

    srandom(2487);
    n = 4;
    do {
        least = 0;
        most = 0;
        average = 0;
        for (i = 1; i <= 10; i++) {
            for (j = 0; j < n; j++)
                b[j] = j;
            perms = 0;
            while (checkboard(b, n) == 0) {
                randperm(b, n);
                perms++;
            }
            if (i == 1)
                displayboard(b, n);
            if (perms < least)
                least = perms;
            if (perms > most)
                most = perms;
            average += perms;
        }
        average = average / 10;
        nn = pow(n, n);
        nfac = 1;
        for (j = n; j > 1; j--)
            nfac *= j;
        printf("n = %d\tmin = %d\tmax = %d\tmean = %.1lf\n", n, least, most, average);
        printf("n^n = %.0lf\tn! = %.0lf\n\n", nn, nfac);
        n++;
    } while (n <= 10);
    return 0;
}

/* looks along the diagonal going up from this column */
int checkUp(int b[], int n, int col)
{
    int row = b[col];
    while (++col < n && --row >= 0) {
        if (b[col] == row)
            return 0;
    }
    return 1;
}

/* same thing going down */
int checkDown(int b[], int n, int col)
{
    int row = b[col];
    while (++col < n && ++row < n) {
        if (b[col] == row)
            return 0;
    }
    return 1;
}

int checkboard(int b[], int n)
{
    int col;
    for (col = 0; col < n; col++) {
        if (!checkUp(b, n, col) || !checkDown(b, n, col))
            return 0;
    }
    return 1;
}

void randperm(int b[], int n)
{
    int copy[20];
    int i, r;
    for (i = 0; i < n; i++)
        copy[i] = b[i];
    for (i = 0; i < n; i++) {
        r = random() % (n - i);
        b[i] = copy[r];
        copy[r] = copy[n - i - 1];
    }
}

int displayboard(int b[], int n)
{
    int row, col;
    for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++) {
            if (b[col] == row)
                printf("|Q");
            else
                printf("|_");
        }
        printf("|\n");
    }
    return 1;
}
