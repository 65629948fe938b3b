// Simone Achterberg
// G00007801
#include <stdio.h>
#include <stdlib.h>

#define TRIALS 10
#define MAX_SIZE 12

int checkboard(int *ptr, int size);
int displayboard(int *ptr, int size);
void randperm(int *ptr, int size);

int main(void) {
  int size, x, run;
  srandom(7801);

  for (size = 4; size <= MAX_SIZE; size++) {
    int *ptr;
    long *tries = calloc(TRIALS, sizeof(long));
    long low, high, total = 0;
    double power = 1, fact = 1;
    printf("---- %d Queens ----\n", size);

    // make the board
    ptr = malloc(sizeof(ptr));
    for (x = 0; x < size; x++) ptr[x] = x;

    // find the solutions
    for (run = 0; run < TRIALS; run++) {
      do {
        randperm(ptr, size);
        tries[run]++;
      } while (!checkboard(ptr, size));
      if (run == 0) displayboard(ptr, size);
    }

    // work out the stats
    low = high = tries[0];
    for (run = 0; run < TRIALS; run++) {
      if (tries[run] < low) low = tries[run];
      if (tries[run] > high) high = tries[run];
      total += tries[run];
    }
    for (x = 1; x <= size; x++) {
      power *= size;
      fact *= x;
    }
    printf("low %ld, high %ld, avg %.1f, power %.0f, factorial %.0f\n\n", low, high, total / 10.0, power, fact);
    free(ptr);
    free(tries);
  }
  return 0;
}

int displayboard(int *ptr, int size) {
  int x, y;
  for (x = 0; x < size; x++) {
    printf("%2d) ", x);
    for (y = 0; y < size; y++) printf("%c ", *(ptr + x) == y ? '#' : 'o');
    printf("\n");
  }
  return 0;
}

int checkboard(int *ptr, int size) {
  int x, y;
  for (x = 0; x < size; x++)
    for (y = x + 1; y < size; y++)
      if (abs(*(ptr + x) - *(ptr + y)) == y - x) return 0;
  return 1;
}

void randperm(int *ptr, int size) {
  int x;
  for (x = size - 1; x > 0; x--) {
    int y = random() % (x + 1), saved = *(ptr + x);
    *(ptr + x) = *(ptr + y);
    *(ptr + y) = saved;
  }
}
