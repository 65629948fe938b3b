#include <stdio.h>
#include <stdlib.h>
#include <math.h>

const int kTrials = 10;

void randperm(int b[], int n) {
  for (int i = n - 1; i > 0; --i) {
    int j = (int)(random() / 2147483648.0 * (i + 1));
    if (i != j) {
      b[i] ^= b[j];
      b[j] ^= b[i];
      b[i] ^= b[j];
    }
  }
}

int checkboard(int b[], int n) {
  if (n <= 1) return 1;
  for (int i = 1; i < n; ++i) {
    if (b[i] == b[0] || abs(b[i] - b[0]) == i) return 0;
  }
  return checkboard(b + 1, n - 1);
}

int displayboard(int b[], int n) {
  for (int i = 0; i < n; ++i) {
    printf("row %2d:  ", i + 1);
    for (int j = 0; j < n; ++j) printf("%c ", b[i] == j ? 'Q' : '.');
    printf("\n");
  }
  return 0;
}

int main(void) {
  srandom(89);
  for (int n = 4; n <= 12; ++n) {
    int b[n];
    double lo = INFINITY, hi = 0, sum = 0, fact = 1;
    for (int i = 0; i < n; ++i) {
      b[i] = n - 1 - i;
      fact *= i + 1;
    }
    printf("=============== n = %d\n", n);
    for (int t = 1; t <= kTrials; ++t) {
      int tries = 0;
      do {
        randperm(b, n);
        ++tries;
      } while (!checkboard(b, n));
      if (t == 1) displayboard(b, n);
      printf("trial %d took %d boards\n", t, tries);
      lo = fmin(lo, tries);
      hi = fmax(hi, tries);
      sum += tries;
    }
    printf("minimum %.0f, maximum %.0f, mean %.2f\n", lo, hi, sum / kTrials);
    printf("n^n = %.0f, n! = %.0f\n", pow(n, n), fact);
  }
  return 0;
}
