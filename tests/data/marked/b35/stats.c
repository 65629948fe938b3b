#include <stdio.h>
#include "stats.h"

void tally_add(Tally *t, long value)
{
    if (t->samples == 0 || value < t->low)
        t->low = value;
    if (t->samples == 0 || value > t->high)
        t->high = value;
    t->total += value;
    t->samples++;
}

void tally_print(const Tally *t, int n)
{
    double placements = 1, permutations = 1;
    for (int k = n; k >= 1; k--) {
        placements *= n;
        permutations *= k;
    }
    printf("Over %d searches on size %d I needed at least %ld and at most %ld boards, %.1f on average.\n",
           t->samples, n, t->low, t->high, (double)t->total / t->samples);
    printf("For comparison %d^%d = %.0f and %d! = %.0f.\n\n", n, n, placements, n, permutations);
}
