/* Nadia Ferris G00005609 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include "board.h"

int total, worst;

int main() {
  int size = 4, k, trial, boards;
  int verbose = 0;
  double perms;

  srandom(5609);
  while (size <= 12) {
    int row[21] = {0};
    printf("== %d by %d ==\n", size, size);
    perms = 1;
    total = 0;
    worst = 0;
    for (k = 0; k < size; k++) {
      perms = perms * (k + 1);
      row[k] = k;
    }
    for (trial = 0; trial < 10; trial++) {
      boards = 0;
      do {
        boards += 1;
        randperm(row, size);
      } while (checkboard(row, size) == 0);
      if (verbose)
        fprintf(stderr, "trial %d: %d\n", trial, boards);
      total = total + boards;
      if (worst < boards)
        worst = boards;
      if (trial == 0)
        displayboard(row, size);
    }
    printf("worst case %d\n", worst);
    printf("mean %.1f\n", total / 10.0);
    printf("power %.0f, factorial %.0f\n\n", pow(size, size), perms);
    size++;
  }
  return 0;
}
