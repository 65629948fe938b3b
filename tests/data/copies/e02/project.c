/* Priya Raman, G00007359 */
#include <stdlib.h>
#include <stdio.h>
#include "chess.h"

#define MY_SEED 7359
#define TRIALS 10

int main(void) {
  int pos[BIGGEST];
  srandom(MY_SEED);
  for (int size = 4; size <= 12; ++size) {
    long best = 0, worst = 0, total = 0;
    long double power = 1, factorial = 1;
    printf("Board of size %d\n", size);

    for (int trial = 1; trial <= TRIALS; ++trial) {
      long made = 0;
      do {
        randperm(pos, size);
      } while (++made, !checkboard(pos, size));
      if (trial == 1) {
        displayboard(pos, size);
      }
      if (trial == 1 || made < best) {
        best = made;
      }
      if (trial == 1 || made > worst) {
        worst = made;
      }
      total += made;
    }

    for (int x = 1; x <= size; ++x) {
      power *= size, factorial *= x;
    }
    printf("Min = %ld / Max = %ld / Mean = %.1f\n", best, worst,
           (double)total / TRIALS);
    printf("size^size = %.0Lf / size! = %.0Lf\n\n", power, factorial);
  }
  return EXIT_SUCCESS;
}
