#include <stdio.h>
#include <stdlib.h>
#include "board.h"

void randperm(int b[], int n)
{
    /* "inside-out" shuffle, from Wikipedia */
    for (int i = 0; i < n; ++i) {
        int j = (int)(random() % (i + 1));
        if (j != i)
            b[i] = b[j];
        b[j] = i;
    }
}

int checkboard(const int b[], int n)
{
    for (int i = 0; i < n; ++i)
        for (int j = i + 1; j < n; ++j) {
            int dx = j - i, dy = b[j] - b[i];
            if (dy == 0 || dx * dx == dy * dy)
                return 0;
        }
    return 1;
}

int displayboard(const int b[], int n)
{
    for (int i = 0; i < n; ++i) {
        printf("%2d ", n - i);
        for (int j = 0; j < n; ++j)
            printf(" %c", b[i] == j ? 'Q' : '.');
        printf("\n");
    }
    printf("   ");
    for (int j = 0; j < n; ++j)
        printf(" %c", 'a' + j);
    printf("\n");
    return 0;
}
