// Lamont Escobedo
// G00003367
#include <stdio.h>
#include <stdlib.h>
#include "chess.h"

// everything for one value of n
static void doBoard(int sz) {
  int* q = makeQueens(sz);
  unsigned long lo = (unsigned long) -1, hi = 0, sum = 0;
  long double nPow = 1, nFac = 1;
  for (int t = 0; t < TESTS; t++) {
    unsigned long cnt = 0;
    do { randperm(q, sz); ++cnt; } while (checkboard(q, sz) == 0);
    if (t == 0) {
      printf("A solution of size %d\n", sz);
      displayboard(q, sz);
    }
    lo = cnt < lo ? cnt : lo;
    hi = cnt > hi ? cnt : hi;
    sum += cnt;
  }
  free(q);
  for (int x = 1; x <= sz; x++) { nPow *= sz; nFac *= x; }
  printf("boards: min %lu, max %lu, mean %.1f\n",
    lo, hi, sum / (double) TESTS);
  printf("search space: n^n %.0Lf, n! %.0Lf\n\n",
    nPow, nFac);
}

int main(void) {
  srandom(3367); // my G number
  for (int sz = FROM; sz <= TO; sz++) doBoard(sz);
  return 0;
}
