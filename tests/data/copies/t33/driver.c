// Kwabena Asante-Boateng, G00007602
#include <stdio.h>
#include <stdlib.h>
#include "nqueens.h"

int main(void)
{
    int board[CAPACITY];
    long samples[SAMPLES];

    srandom(7602);
    for (int n = 4; n <= CAPACITY; ++n)
    {
        for (int s = 0; s < SAMPLES; ++s)
        {
            samples[s] = search(board, n);
            if (s == 0)
                displayboard(board, n);
        }
        printf("n=%-3d min=%-8ld max=%-8ld ", n, smallest(samples, SAMPLES), largest(samples, SAMPLES));
        printf("mean=%-10.1f n^n=%-10.3g n!=%.3g\n\n", average(samples, SAMPLES), product(n, 0), product(n, 1));
    }
    return 0;
}
