#include <math.h>
#include <stdio.h>
#include "nq.h"

void summary_init(summary *s, int n) { *s = (summary){.n = n}; }

void summary_add(summary *s, int count)
{
    if (!s->runs++ || count < s->min) s->min = count;
    if (count > s->max) s->max = count;
    s->sum += count;
}

void summary_print(const summary *s)
{
    printf("{n: %d, min: %d, max: %d, mean: %.1f, n^n: %.6g, n!: %.6g}\n\n", s->n, s->min, s->max,
           (double)s->sum / s->runs, pow(s->n, s->n), exp(lgamma(s->n + 1)));
}
