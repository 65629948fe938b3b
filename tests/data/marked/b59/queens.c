#include <stdio.h>
#include <stdlib.h>
#include <math.h>

enum { SMALLEST = 4, LARGEST = 12, SEARCHES = 10 };
enum { LOW, HIGH, SUM, FIELDS };

void randperm(int b[], int n)
{
    int i = 0;
    while (++i < n) {
        const int j = (int)(random() % (i + 1));
        const int moved = b[i];
        b[i] = b[j];
        b[j] = moved;
    }
}

int checkboard(int b[], int n)
{
    int *seen = calloc(4 * n, sizeof(int));
    int ok = seen != NULL;
    for (int i = 0; ok && i < n; i++)
        ok = !seen[i + b[i]]++ && !seen[3 * n + i - b[i]]++;
    free(seen);
    return ok;
}

int displayboard(int b[], int n)
{
    printf("┌");
    for (int j = 0; j < n; j++) printf("──");
    printf("─┐\n");
    for (int i = 0; i < n; i++) {
        printf("│ ");
        for (int j = 0; j < n; j++) printf(b[i] == j ? "Q " : "· ");
        printf("│\n");
    }
    printf("└");
    for (int j = 0; j < n; j++) printf("──");
    printf("─┘\n");
    return 0;
}

int main(void)
{
    long stat[LARGEST + 1][FIELDS] = {{0}};
    int b[LARGEST];

    srandom(9614);
    for (int n = SMALLEST; n <= LARGEST; n++) {
        long *s = stat[n];
        for (int i = 0; i < n; i++) b[i] = i;
        for (int k = 0; k < SEARCHES; k++) {
            long c = 1;
            while (randperm(b, n), checkboard(b, n) != 1) c++;
            if (k == 0) {
                printf("n = %d\n", n);
                displayboard(b, n);
            }
            if (!s[LOW] || c < s[LOW]) s[LOW] = c;
            if (c > s[HIGH]) s[HIGH] = c;
            s[SUM] += c;
        }
    }
    printf("\nTable 1: boards tried\n  n │    min │    max │     mean\n");
    for (int n = SMALLEST; n <= LARGEST; n++)
        printf("%3d │ %6ld │ %6ld │ %8.1f\n", n, stat[n][LOW], stat[n][HIGH], stat[n][SUM] / (double)SEARCHES);
    printf("\nTable 2: size of the problem\n  n │           n^n │        n!\n");
    double f = 6;
    for (int n = SMALLEST; n <= LARGEST; n++) {
        f *= n;
        printf("%3d │ %13.0f │ %9.0f\n", n, pow(n, n), f);
    }
    return 0;
}
