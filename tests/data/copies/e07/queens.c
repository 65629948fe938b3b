// Jonah Pell, G00008267
// Random search for the n queens puzzle
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TRIALS 10

typedef struct {
  long best;
  long worst;
  double mean;
} Summary;

void randperm(int cols[], int size) {
  int cur = 0;
  while (cur < size) {
    int pick = random() % (cur + 1);
    int saved = cols[pick];
    cols[pick] = cols[cur];
    cols[cur] = saved;
    cur++;
  }
}

int checkboard(int cols[], int size) {
  int first, second;
  for (first = 0; first < size; first++)
    for (second = 0; second < size; second++) {
      if (first == second)
        continue;
      if (cols[first] - first == cols[second] - second ||
          cols[first] + first == cols[second] + second)
        return 0;
    }
  return 1;
}

int displayboard(int cols[], int size) {
  int first, second;
  for (first = 0; first < size; first++) {
    printf("< ");
    for (second = 0; second < size; second++)
      printf("%d ", cols[first] == second ? 1 : 0);
    printf(">\n");
  }
  return 0;
}

// Shuffles one board over and over until it has been solved TRIALS times.
Summary measure(int size) {
  Summary s = {LONG_MAX, 0, 0.0};
  int *cols = malloc(size * sizeof *cols);
  long since = 0;
  int left = TRIALS;

  for (int c = size; c--;)
    cols[c] = c;
  while (left > 0) {
    randperm(cols, size);
    since++;
    if (!checkboard(cols, size))
      continue;
    if (left-- == TRIALS)
      displayboard(cols, size);
    s.best = since < s.best ? since : s.best;
    s.worst = since > s.worst ? since : s.worst;
    s.mean += since / (double)TRIALS;
    since = 0;
  }
  free(cols);
  return s;
}

int main() {
  Summary all[13];
  srandom(8267);
  for (int size = 4; size < 13; size++) {
    printf("\n%d queens:\n", size);
    all[size] = measure(size);
  }
  printf("\n%4s %9s %9s %11s %12s %12s\n", "n", "min", "max", "mean", "n^n", "n!");
  for (int size = 4; size < 13; size++)
    printf("%4d %9ld %9ld %11.1f %12.4g %12.4g\n", size, all[size].best,
           all[size].worst, all[size].mean, pow(size, size), tgamma(size + 1));
}
