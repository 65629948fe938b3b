// Kwabena Asante-Boateng, G00007602
#include <stdio.h>
#include <stdlib.h>
#include "nqueens.h"

void randperm(int b[], int n)
{
    for (int k = 0; k < n; ++k)
    {
        int offset = random() % (n - k);
        int held = b[k + offset];
        b[k + offset] = b[k];
        b[k] = held;
    }
}

int checkboard(int b[], int n)
{
    for (int a = 0; a < n; ++a)
        for (int z = n - 1; z > a; --z)
            if (z - a == abs(b[z] - b[a]))
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int rank = n - 1; rank >= 0; --rank)
    {
        for (int file = 0; file < n; ++file)
            printf(b[file] == rank ? "Q " : "~ ");
        printf("\n");
    }
    return 0;
}

long search(int b[], int n)
{
    for (int k = 0; k < n; ++k)
        b[k] = k;
    for (long made = 1;; ++made)
    {
        randperm(b, n);
        if (checkboard(b, n))
            return made;
    }
}
