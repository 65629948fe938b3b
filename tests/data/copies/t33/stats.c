// Kwabena Asante-Boateng, G00007602
#include "nqueens.h"

long smallest(const long v[], int len)
{
    long best = v[--len];
    while (len-- > 0)
        if (v[len] < best)
            best = v[len];
    return best;
}

long largest(const long v[], int len)
{
    long best = v[--len];
    while (len-- > 0)
        if (v[len] > best)
            best = v[len];
    return best;
}

double average(const long v[], int len)
{
    double t = 0;
    for (int k = 0; k < len; ++k)
        t += v[k];
    return t / len;
}

// step 0 gives n^n, step 1 gives n!
double product(int n, int step)
{
    double p = 1;
    for (int k = 0; k < n; ++k)
        p *= n - k * step;
    return p;
}
