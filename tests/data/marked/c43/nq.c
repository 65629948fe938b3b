#include <stdio.h>
#include <stdlib.h>
#include "nq.h"

void randperm(int b[], int n)
{
    for (; n > 1; b++, n--) {
        int k = random() % n, head = b[0];
        b[0] = b[k];
        b[k] = head;
    }
}

int checkboard(int b[], int n)
{
    for (; n > 1; b++, n--)
        for (int k = 1; k < n; k++)
            if (abs(b[k] - b[0]) == k)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    static const char dots[] = ". . . . . . . . . . . . . . . . . . . . ";
    for (int r = 0; r < n; r++)
        printf("%.*sQ %.*s\n", 2 * b[r], dots, 2 * (n - 1 - b[r]), dots);
    return 0;
}
