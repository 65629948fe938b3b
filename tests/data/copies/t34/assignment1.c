/* Joaquin Irarrazabal
 * G00005138
 * note: checkboard gives 0 when nothing is wrong, like an exit code */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define QUEEN 'Q'
#define EMPTY '.'
#define LIMIT 10

int randrange(int lo, int hi)
{
    return lo + random() % (hi - lo + 1);
}

void randperm(int b[], int n)
{
    int i;
    for (i = 0; i < n - 1; i++) {
        int j = randrange(i, n - 1);
        int aux = b[i];
        b[i] = b[j];
        b[j] = aux;
    }
}

int checkboard(int b[], int n)
{
    int i, j, dif;
    for (i = 0; i < n; i++) {
        for (j = i + 1; j < n; j++) {
            dif = b[i] - b[j];
            if (dif < 0)
                dif = -dif;
            if (dif == j - i)
                return i + 1;   /* the row with the problem */
        }
    }
    return 0;
}

int displayboard(int b[], int n)
{
    int i, j;
    char c;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            c = EMPTY;
            if (j == b[i])
                c = QUEEN;
            printf("%c ", c);
        }
        printf("\n");
    }
    return 0;
}

void stats(int v[], int len, int *min, int *max, double *mean)
{
    int i;
    *min = *max = v[0];
    *mean = 0;
    for (i = 1; i < len; i++) {
        if (v[i] < *min) *min = v[i];
        if (v[i] > *max) *max = v[i];
        *mean += v[i];
    }
    *mean /= len;
}

int main()
{
    int b[LIMIT], v[10];
    int n, i, k, min, max;
    double mean, f = 6;

    srandom(5138);
    for (n = 4; n <= LIMIT; n++) {
        for (k = 0; k < 10; k++) {
            for (i = 0; i < n; i++)
                b[i] = i;
            v[k] = 0;
            while (checkboard(b, n)) {
                randperm(b, n);
                v[k]++;
            }
            if (k == 0) {
                printf("Board %dx%d\n", n, n);
                displayboard(b, n);
            }
        }
        stats(v, 10, &min, &max, &mean);
        f *= n;
        printf("min %d / max %d / mean %.1f / n^n %.0f / n! %.0f\n\n", min, max, mean, pow(n, n), f);
    }
    return 0;
}
