#ifndef STATS_H
#define STATS_H
typedef struct {
    int samples;
    long low, high, total;
} Tally;

void tally_add(Tally *t, long value);
void tally_print(const Tally *t, int n);
#endif
