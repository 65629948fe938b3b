#include <stdio.h>
#include <stdlib.h>
#include "board.h"

/* "inside-out" shuffle: builds the permutation as it goes */
void randperm(int b[], int n)
{
    for (int i = 0; i < n; ++i) {
        int j = (int)(random() % (i + 1));
        if (j != i)
            b[i] = b[j];
        b[j] = i;
    }
}

static int attacks(int r1, int c1, int r2, int c2)
{
    return c1 == c2 || abs(r1 - r2) == abs(c1 - c2);
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < n; ++j)
            if (i != j && attacks(i, b[i], j, b[j]))
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("   ");
    for (int c = 0; c < n; ++c)
        printf(" %c", 'a' + c);
    printf("\n");
    for (int r = 0; r < n; ++r) {
        printf("%2d ", n - r);
        for (int c = 0; c < n; ++c)
            printf(" %c", b[r] == c ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}
